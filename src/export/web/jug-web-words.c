/* The words of a web page's controls, by the names that its script uses. */
#include "export/web/jug-web-book.h"

#include <glib/gi18n-lib.h>

void
jug_web_write_words (JugWebBook *book, guint n_pages)
{
  const char *const words[][2] = {
    { "puzzles", _ ("Puzzles") },
    { "done", C_ ("a puzzle of a web page", "done") },
    { "undo", _ ("Undo") },
    { "restart", _ ("Restart") },
    { "hint", _ ("Hint") },
    { "claim", _ ("This Is Impossible") },
    { "yes", _ ("Yes") },
    { "no", _ ("No") },
    { "check", _ ("Check") },
    { "solution", _ ("Watch the Solution") },
    { "again", _ ("Try Again") },
    { "next", _ ("Next Puzzle") },
    { "back", _ ("Step Back") },
    { "forward", _ ("Step Forward") },
    { "replay", _ ("Go to the Start") },
    { "smaller", _ ("Smaller Scoop") },
    { "bigger", _ ("Bigger Scoop") },
    { "handIn", _ ("Hand In") },
    { "pupil", _ ("Your name") },
    { "save", _ ("Save My Work") },
    { "close", _ ("Close") },
    { "howToHandIn", _ ("Save your work as a file, and send that file to your teacher.") },
    { "saved", _ ("Look for the file in your downloads, and send it to your teacher.") },
    { "unsaved", _ ("This browser will forget your work when you close the page.") },
    { "howToPour", _ ("Drag the tap or a jug to where the water should go.") },
    { "howToPourJugs", _ ("Drag a jug to where the water should go.") },
    { "whereTo", _ ("Now choose where the water goes.") },
    { "nudge", _ ("Look at the amounts that you have made. Can any move make a new one?") },
    { "won", _ ("You reached the goal. Can you find a better way?") },
    { "possible", _ ("This puzzle can be solved. Keep trying!") },
    { "wrong", _ ("Not quite. Try once more.") },
    { "firstCounts", _ ("Your first answer is the one that you hand in.") },
    { "notNumber", _ ("Type a number, such as 4.") },
    { "notWhole", _ ("The answer is a whole number.") },
    { "tooFine", _ ("These jugs never hold such a fine fraction.") },
    { "tooLarge", _ ("The answer is far smaller than that.") },
  };

  g_string_append (book->json, "\"words\":{");
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    jug_web_book_take_text (book, words[i][0], g_strdup (words[i][1]));
  jug_web_json_close (book->json, "},\"tallies\":[");
  for (guint done = 0; done <= n_pages; done++)
    g_string_append_printf (
        book->json, "%u,",
        jug_web_pool_take (
            &book->texts,
            g_strdup_printf (ngettext ("You have finished %1$u of %2$u puzzle.",
                                       "You have finished %1$u of %2$u puzzles.", n_pages),
                             done, n_pages)));
  jug_web_json_close (book->json, "],");
}
