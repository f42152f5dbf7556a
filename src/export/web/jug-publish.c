#include "export/web/jug-publish.h"

#include "core/sets/jug-file.h"
#include "export/web/jug-web-book.h"
#include "export/web/jug-web-resource.h"

#include <glib/gi18n-lib.h>

#define MOST_MEGABYTES 50 /* of JSON, which a phone must hold at once */
#define CHUNK 65536

static const char *const scripts[] = { "book.js",    "reply.js",   "progress.js", "shelf.js",
                                       "pouring.js", "figures.js", "hand-in.js",  "player.js" };

static gboolean
check_set (const JugSet *set, GError **error)
{
  guint line;

  if (jug_set_get_n_problems (set) > 0)
    {
      const char *cause = jug_set_get_problem (set, 0, &line);

      return jug_refuse (error, JUG_ERROR_INPUT, _ ("Line %1$u: %2$s"), line, cause);
    }
  if (jug_set_get_size (set) == 0)
    return jug_refuse (error, JUG_ERROR_INPUT, _ ("This set has no puzzles to publish."));
  return jug_set_get_size (set) <= JUG_PUBLISH_MAX_PUZZLES
         || jug_refuse (error, JUG_ERROR_TOO_LARGE,
                        _ ("A web page holds at most %1$u puzzles, and this set has %2$u."),
                        JUG_PUBLISH_MAX_PUZZLES, jug_set_get_size (set));
}

static gboolean
write_book (JugWebBook *book, const JugSet *set, GError **error)
{
  guint count = jug_set_get_size (set);

  jug_web_pool_add (&book->texts, "");
  g_string_append_printf (book->json, "{\"hints\":%s,", book->hints ? "true" : "false");
  jug_web_write_words (book, count);
  g_string_append (book->json, "\"pages\":[");
  for (guint i = 0; i < count && jug_output_advance (book->art.output, i, count + 1); i++)
    {
      if (!jug_web_write_page (book, set, i, error))
        return FALSE;
      if (book->json->len + book->texts.bytes + book->art.parts.bytes > MOST_MEGABYTES * 1000000UL)
        return jug_refuse (error, JUG_ERROR_TOO_LARGE,
                           _ ("By puzzle %1$u, this set needs more than the %2$u MB that a web "
                              "page may use. Publish it in parts."),
                           i + 1, MOST_MEGABYTES);
    }
  jug_web_json_close (book->json, "],");
  jug_web_art_write (&book->art, book->json);
  jug_web_pool_write (&book->texts, g_string_append (book->json, "\"texts\":"));
  jug_web_json_close (book->json, "}");
  return TRUE;
}

/* In Base64, nobody's text can be taken for markup. */
static char *
pack (const GString *json, JugOutput *output)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (zlib));
  gboolean going = TRUE;

  for (gsize at = 0; going && at < json->len; at += CHUNK)
    going = !g_cancellable_is_cancelled (output->cancellable)
            && g_output_stream_write_all (stream, json->str + at, MIN (CHUNK, json->len - at), NULL,
                                          NULL, NULL);
  if (!going || !g_output_stream_close (stream, NULL, NULL))
    jug_output_fail (output, NULL);
  return g_base64_encode (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
                          g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)));
}

static GString *
append_resource (GString *text, const char *name)
{
  g_autofree char *path = g_strconcat ("/app/decant/Decant/web/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (jug_web_get_resource (), path, 0, NULL);

  return g_string_append (text, g_bytes_get_data (bytes, NULL));
}

/* As a Content-Security-Policy names it. */
static char *
hash (const GString *text)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize size = sizeof digest;

  g_checksum_update (checksum, (const guchar *) text->str, (gssize) text->len);
  g_checksum_get_digest (checksum, digest, &size);
  return g_base64_encode (digest, size);
}

/* Each {{name}} of the template gives way to its value. */
static void
write_html (const JugWebBook *book, const char *title, JugOutput *output)
{
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GString) html = append_resource (g_string_new (NULL), "page.html");
  g_auto (GStrv) pieces = g_regex_split_simple ("{{([a-z-]+)}}", html->str, 0, 0);
  g_autofree char *valid_title = g_utf8_make_valid (title, -1);
  GString *style = append_resource (g_string_new (NULL), "page.css");
  GString *script = g_string_new (NULL);

  jug_web_art_write_css (&book->art, style);
  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    append_resource (script, scripts[i]);
  g_hash_table_insert (values, "style-hash", hash (style));
  g_hash_table_insert (values, "script-hash", hash (script));
  g_hash_table_insert (values, "style", g_string_free (style, FALSE));
  g_hash_table_insert (values, "script", g_string_free (script, FALSE));
  g_hash_table_insert (values, "book", pack (book->json, output));
  g_hash_table_insert (values, "title", g_markup_escape_text (valid_title, -1));
  /* Translators: the tag of your language for web pages, such as "zh-CN" or "pt-BR". */
  g_hash_table_insert (values, "language", g_markup_escape_text (C_ ("language tag", "en"), -1));
  g_hash_table_insert (
      values, "cannot-open",
      g_markup_escape_text (_ ("To see the puzzles, open this file in an up-to-date web browser."),
                            -1));
  for (guint i = 0; pieces[i] != NULL; i++)
    {
      const char *text = i % 2 == 0 ? pieces[i] : g_hash_table_lookup (values, pieces[i]);

      jug_output_append (output, text, strlen (text));
    }
}

gboolean
jug_publish (const JugSet *set, const JugPublishOptions *options, GFile *file,
             _Atomic double *progress, GCancellable *cancellable, GError **error)
{
  JugOutput output = { progress, cancellable };
  g_autoptr (GBytes) bytes = NULL;
  JugWebBook book;

  if (!check_set (set, error) || !jug_output_check_memory (error))
    return FALSE;
  book = (JugWebBook){ g_string_new (NULL), jug_web_pool_make (), jug_web_art_make (&output),
                       options->hints };
  if (write_book (&book, set, error))
    {
      write_html (&book, options->title, &output);
      bytes = jug_output_finish (&output, error);
    }
  g_string_free (book.json, TRUE);
  jug_web_pool_clear (&book.texts);
  jug_web_art_clear (&book.art);
  return bytes != NULL && jug_file_write (file, bytes, error);
}
