#include "app/sidebar/jug-claim-dialog.h"

#include "app/jug-widgets.h"
#include "core/lessons/jug-fact.h"

#include <glib/gi18n.h>

#define JUG_TYPE_CLAIM_DIALOG (jug_claim_dialog_get_type ())
G_DECLARE_FINAL_TYPE (JugClaimDialog, jug_claim_dialog, JUG, CLAIM_DIALOG, AdwWindow)

struct _JugClaimDialog
{
  AdwWindow parent_instance;
  GtkEditable *scoop;
  GtkLabel *flaw;
  JugPictureWidget *picture;
  JugContext *context;
};

G_DEFINE_FINAL_TYPE (JugClaimDialog, jug_claim_dialog, ADW_TYPE_WINDOW)

/* 0 if there is none to read. */
static JugAmount
read_scoop (JugClaimDialog *self, GError **error)
{
  JugFact size = { .reply = JUG_REPLY_AMOUNT,
                   .puzzle = *jug_session_get_puzzle (self->context->session) };
  JugReply reply;

  return jug_fact_read_reply (&size, gtk_editable_get_text (self->scoop), &reply, error)
             ? reply.number
             : 0;
}

static void
draw (JugClaimDialog *self)
{
  jug_show_text (self->flaw, NULL);
  jug_picture_widget_show (self->picture, jug_view_find ("scoop"),
                           jug_session_get_scene (self->context->session),
                           &(JugChoices){ .work = { (gint64) read_scoop (self, NULL) } });
}

static void
claim (JugClaimDialog *self, JugClaimKind kind)
{
  g_autofree char *flaw = NULL;

  if (jug_play_claim (self->context->play, (JugClaim){ kind, read_scoop (self, NULL) }, &flaw))
    gtk_window_close (GTK_WINDOW (self));
  else
    jug_show_text (self->flaw, flaw);
}

static void
claim_scoop (JugClaimDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (read_scoop (self, &error) > 0)
    claim (self, JUG_CLAIM_SCOOP);
  else
    jug_show_text (self->flaw, error != NULL ? error->message : _ ("The answer is more than 0."));
}

static void
jug_claim_dialog_class_init (JugClaimDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("claim-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugClaimDialog, scoop);
  gtk_widget_class_bind_template_child (widget_class, JugClaimDialog, flaw);
  gtk_widget_class_bind_template_child (widget_class, JugClaimDialog, picture);
  gtk_widget_class_bind_template_callback (widget_class, draw);
  gtk_widget_class_bind_template_callback (widget_class, claim_scoop);
}

static void
jug_claim_dialog_init (JugClaimDialog *self)
{
  static const JugCommandEntry reasons[] = {
    { "too-big", G_CALLBACK (claim), NULL, JUG_CLAIM_TOO_BIG },
    { "edge", G_CALLBACK (claim), NULL, JUG_CLAIM_EDGE },
    { "tried-all", G_CALLBACK (claim), NULL, JUG_CLAIM_TRIED_ALL },
    { NULL },
  };
  g_autoptr (GSimpleActionGroup) actions =
      jug_add_actions (GTK_WIDGET (self), "claim", NULL, 0, NULL);

  jug_add_commands (actions, reasons, self, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
jug_claim_dialog_present (JugContext *context)
{
  JugClaimDialog *self =
      g_object_new (JUG_TYPE_CLAIM_DIALOG, "transient-for", context->window, NULL);

  self->context = context;
  jug_picture_widget_set_moves (self->picture, jug_session_get_timeline (context->session));
  draw (self);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->scoop));
  jug_present_soon (GTK_WINDOW (self));
}
