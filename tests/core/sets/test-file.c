#include "core/sets/jug-file.h"

#include <glib/gstdio.h>
#include <grp.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

/* Each test runs in an empty folder of its own. */
static void
run_in_folder (gconstpointer test)
{
  g_autofree char *path = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GDir) folder = NULL;

  g_assert_no_errno (g_chdir (path));
  ((GTestFunc) test) ();
  folder = g_dir_open (".", 0, NULL);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    g_assert_no_errno (g_remove (name));
  g_assert_no_errno (g_chdir (".."));
  g_assert_no_errno (g_rmdir (path));
}

static void
write_text (const char *path, const char *text, const char *cause)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (jug_file_write (file, bytes, &error), ==, cause == NULL);
  if (cause != NULL)
    {
      g_assert_nonnull (strstr (error->message, path));
      g_assert_nonnull (strstr (error->message, cause));
    }
}

static void
assert_folder (guint n_files, const char *path, const char *text)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);
  g_autofree char *contents = NULL;
  guint count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  g_assert_cmpuint (count, ==, n_files);
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, text);
}

static void
test_links_and_modes (void)
{
  GStatBuf info;

  umask (022);
  g_assert_no_errno (symlink ("real", "link"));
  write_text ("link", "old", NULL);
  g_assert_no_errno (g_chmod ("real", 0660));
  write_text ("link", "", NULL);
  assert_folder (2, "real", "");
  g_assert_true (g_file_test ("link", G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat ("real", &info));
  g_assert_cmpuint (info.st_mode & 0777, ==, 0660);
}

static void
test_owner (void)
{
  GStatBuf info;

  write_text ("real", "old", NULL);
  if (chown ("real", 1234, 5678) != 0)
    {
      g_test_skip ("This user cannot give a file away");
      return;
    }
  write_text ("real", "new", NULL);
  g_assert_no_errno (g_stat ("real", &info));
  g_assert_cmpuint (info.st_uid, ==, 1234);
  g_assert_cmpuint (info.st_gid, ==, 5678);
}

static void
test_group_of_a_colleague (void)
{
  GStatBuf info;

  write_text ("real", "old", NULL);
  if (chown ("real", 1234, 5678) != 0 || setgroups (1, &(gid_t){ 5678 }) != 0)
    {
      g_test_skip ("This user cannot act as another");
      return;
    }
  g_assert_no_errno (g_chmod ("real", 0660));
  g_assert_no_errno (g_chmod (".", 0777));
  g_assert_no_errno (seteuid (4321));
  write_text ("real", "new", NULL);
  g_assert_no_errno (seteuid (getuid ()));
  g_assert_no_errno (g_stat ("real", &info));
  g_assert_cmpuint (info.st_gid, ==, 5678);
  g_assert_cmpuint (info.st_mode & 0777, ==, 0660);
}

static void
assert_attribute_survives (const char *name, const char *value, gsize size)
{
  char kept[100];
  gssize length;

  write_text ("real", "old", NULL);
  if (setxattr ("real", name, value, size, 0) != 0)
    {
      g_test_skip_printf ("This file system has no %s", name);
      return;
    }
  write_text ("real", "new", NULL);
  length = getxattr ("real", name, kept, sizeof kept);
  g_assert_cmpmem (kept, length, value, size);
  assert_folder (1, "real", "new");
}

static void
test_extended_attributes (void)
{
  assert_attribute_survives ("user.xdg.tags", "7B\0\xff", 4);
}

static void
test_access_lists (void)
{
  static const char list[] = "\2\0\0\0"
                             "\x01\0\6\0\xff\xff\xff\xff"  /* user::rw- */
                             "\x02\0\6\0\xd2\x04\0\0"      /* user:1234:rw- */
                             "\x04\0\4\0\xff\xff\xff\xff"  /* group::r-- */
                             "\x10\0\6\0\xff\xff\xff\xff"  /* mask::rw- */
                             "\x20\0\0\0\xff\xff\xff\xff"; /* other::--- */

  assert_attribute_survives ("system.posix_acl_access", list, sizeof list - 1);
  if (g_test_failed ())
    return;

  /* Nor does a file gain the list that its folder gives to new ones. */
  write_text ("private", "old", NULL);
  g_assert_no_errno (setxattr (".", "system.posix_acl_default", list, sizeof list - 1, 0));
  write_text ("private", "new", NULL);
  g_assert_cmpint (getxattr ("private", "system.posix_acl_access", NULL, 0), <, 0);
}

static void
test_failed_write (void)
{
  struct rlimit limit;

  write_text ("real", "old", NULL);
  g_assert_no_errno (symlink ("real", "link"));
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, limit.rlim_max }));
  write_text ("link", "far too long", g_strerror (EFBIG));
  write_text ("new", "far too long", g_strerror (EFBIG));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
  assert_folder (2, "real", "old");
}

static void
test_bad_places (void)
{
  write_text ("real", "old", NULL);
  g_assert_no_errno (mkfifo ("pipe", 0600));
  g_assert_no_errno (symlink ("loop", "loop"));
  write_text ("pipe", "new", "not an ordinary file");
  write_text ("loop", "new", g_strerror (ELOOP));
  write_text ("missing/file", "new", "the folder does not exist");
  assert_folder (3, "real", "old");
}

static void
test_read_only (void)
{
  write_text ("real", "old", NULL);
  g_assert_no_errno (g_chmod ("real", 0400));
  if (g_access ("real", W_OK) == 0)
    {
      g_test_skip ("Permissions do not bind this user");
      return;
    }
  write_text ("real", "new", "the file is read-only");
  g_assert_no_errno (g_chmod ("real", 0600));
  g_assert_no_errno (g_chmod (".", 0500));
  write_text ("real", "new", "the folder is read-only");
  g_assert_no_errno (g_chmod (".", 0700));
  assert_folder (1, "real", "old");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/file/failed-write-leaves-the-old-file", test_failed_write, run_in_folder);
  g_test_add_data_func ("/file/links-and-modes-survive", test_links_and_modes, run_in_folder);
  g_test_add_data_func ("/file/owner-and-group-survive", test_owner, run_in_folder);
  g_test_add_data_func ("/file/group-survives-a-colleague", test_group_of_a_colleague,
                        run_in_folder);
  g_test_add_data_func ("/file/attributes-survive", test_extended_attributes, run_in_folder);
  g_test_add_data_func ("/file/access-lists-survive", test_access_lists, run_in_folder);
  g_test_add_data_func ("/file/bad-places-are-refused", test_bad_places, run_in_folder);
  g_test_add_data_func ("/file/read-only-is-respected", test_read_only, run_in_folder);
  return g_test_run ();
}
