/* A gzip stream holds all that ZIP wants to know of a file: after a header come the deflated
 * bytes, then their CRC and their original size. */
#include "export/jug-zip.h"

#define GZIP_HEADER 10
#define GZIP_TRAILER 8
#define ZIP_VERSION 20
#define DEFLATED 8
#define EARLIEST_DATE 0x21 /* 1 January 1980, so that the same contents give the same bytes */

struct _JugZip
{
  JugOutput *output;
  GByteArray *directory;
  guint n_files;
  const char *name;
  GConverter *compressor;
  JugOutput gzip;
};

JugZip *
jug_zip_new (JugOutput *output)
{
  JugZip *self = g_new0 (JugZip, 1);

  self->output = output;
  self->directory = g_byte_array_new ();
  self->compressor = G_CONVERTER (g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 3));
  return self;
}

void
jug_zip_begin_file (JugZip *self, const char *name)
{
  self->name = name;
  self->gzip.size = 0;
  g_converter_reset (self->compressor);
}

static void
compress (JugZip *self, const char *text, GConverterFlags flags)
{
  GConverterResult result = G_CONVERTER_CONVERTED;
  gsize left = strlen (text);

  while (self->output->failure == NULL && result == G_CONVERTER_CONVERTED
         && (left > 0 || flags & G_CONVERTER_INPUT_AT_END))
    {
      char buffer[16384];
      gsize taken = 0;
      gsize made = 0;

      result = g_converter_convert (self->compressor, text, left, buffer, sizeof buffer, flags,
                                    &taken, &made, NULL);
      if (result == G_CONVERTER_ERROR || !jug_output_append (&self->gzip, buffer, made))
        jug_output_fail (self->output, NULL);
      text += taken;
      left -= taken;
    }
}

void
jug_zip_write (JugZip *self, const char *text)
{
  compress (self, text, G_CONVERTER_NO_FLAGS);
}

static void
put_bytes (GByteArray *record, const void *bytes, gsize size)
{
  g_byte_array_append (record, bytes, size);
}

static void
put_number (GByteArray *record, guint64 number, gsize size)
{
  guint64 bytes = GUINT64_TO_LE (number);

  put_bytes (record, &bytes, size);
}

/* What a file's own header and its entry in the directory share. */
static void
describe_file (const JugZip *self, GByteArray *record, gsize deflated)
{
  const char *trailer = self->gzip.data + GZIP_HEADER + deflated;

  put_number (record, ZIP_VERSION, 2);
  put_number (record, 0, 2); /* flags */
  put_number (record, DEFLATED, 2);
  put_number (record, 0, 2); /* time */
  put_number (record, EARLIEST_DATE, 2);
  put_bytes (record, trailer, 4); /* CRC */
  put_number (record, deflated, 4);
  put_bytes (record, trailer + 4, 4); /* original size */
  put_number (record, strlen (self->name), 2);
  put_number (record, 0, 2); /* length of extra fields */
}

void
jug_zip_end_file (JugZip *self)
{
  g_autoptr (GByteArray) header = g_byte_array_new ();
  gsize deflated;

  compress (self, "", G_CONVERTER_INPUT_AT_END);
  if (self->output->failure != NULL)
    return;
  deflated = self->gzip.size - GZIP_HEADER - GZIP_TRAILER;

  put_bytes (self->directory, "PK\1\2", 4);
  put_number (self->directory, ZIP_VERSION, 2);
  describe_file (self, self->directory, deflated);
  put_number (self->directory, 0, 4); /* length of a comment, and disk */
  put_number (self->directory, 0, 6); /* attributes */
  put_number (self->directory, self->output->size, 4);
  put_bytes (self->directory, self->name, strlen (self->name));
  self->n_files++;

  put_bytes (header, "PK\3\4", 4);
  describe_file (self, header, deflated);
  put_bytes (header, self->name, strlen (self->name));
  jug_output_append (self->output, header->data, header->len);
  jug_output_append (self->output, self->gzip.data + GZIP_HEADER, deflated);
}

void
jug_zip_finish (JugZip *self)
{
  g_autoptr (GByteArray) end = self->directory;
  guint directory_size = end->len;

  put_bytes (end, "PK\5\6", 4);
  put_number (end, 0, 4);             /* disks */
  put_number (end, self->n_files, 2); /* on this disk */
  put_number (end, self->n_files, 2);
  put_number (end, directory_size, 4);
  put_number (end, self->output->size, 4);
  put_number (end, 0, 2); /* length of a comment */
  jug_output_append (self->output, end->data, end->len);
  g_object_unref (self->compressor);
  g_free (self->gzip.data);
  g_free (self);
}
