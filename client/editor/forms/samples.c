// samples.c: fills in the pictures of a list of sprites one by one, so that the list opens at once.
#include "client/editor/forms/parts.h"

struct samples {
    char *adventure;
    GHashTable *textures; // By sprite. NULL for one that does not load.
    GQueue waiting;       // Of images, each named after its sprite.
    guint loading;
};

static void release(void *object) {
    if (object) g_object_unref(object);
}

samples *samples_create(void) {
    samples *s = g_new0(samples, 1);
    s->textures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, release);
    return s;
}

void samples_forget(samples *s) {
    g_clear_handle_id(&s->loading, g_source_remove);
    g_queue_clear_full(&s->waiting, release);
    g_hash_table_remove_all(s->textures);
    g_clear_pointer(&s->adventure, g_free);
}

void samples_destroy(samples *s) {
    samples_forget(s);
    g_hash_table_unref(s->textures);
    g_free(s);
}

static GdkTexture *load_texture(const char *adventure, const char *sprite) {
    box part = {0};
    g_autofree char *path = sprite_sample(adventure, sprite, &part);
    g_autoptr(GdkPixbuf) sheet = path ? gdk_pixbuf_new_from_file(path, NULL) : NULL;
    if (!sheet || part.x + part.width > gdk_pixbuf_get_width(sheet) ||
        part.y + part.height > gdk_pixbuf_get_height(sheet))
        return NULL;
    g_autoptr(GdkPixbuf) cell = gdk_pixbuf_new_subpixbuf(sheet, part.x, part.y, part.width, part.height);
    g_autoptr(GdkPixbuf) alone = gdk_pixbuf_copy(cell); // Or it would keep the whole sheet.
    return gdk_texture_new_for_pixbuf(alone);
}

static gboolean load_next(void *context) {
    samples *s = context;
    g_autoptr(GtkWidget) image = g_queue_pop_head(&s->waiting);
    const char *sprite = gtk_widget_get_name(image);
    if (gtk_widget_get_root(image) && !g_hash_table_contains(s->textures, sprite))
        g_hash_table_insert(s->textures, g_strdup(sprite), load_texture(s->adventure, sprite));
    gtk_image_set_from_paintable(GTK_IMAGE(image), g_hash_table_lookup(s->textures, sprite));
    if (s->waiting.length == 0) s->loading = 0;
    return s->loading != 0;
}

GtkWidget *samples_image(samples *s, const char *adventure, const char *sprite) {
    GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "name", sprite, "paintable",
                                    g_hash_table_lookup(s->textures, sprite), "pixel-size", SAMPLE_PIXELS, NULL);
    if (g_hash_table_contains(s->textures, sprite)) return image;
    if (!s->adventure) s->adventure = g_strdup(adventure);
    g_queue_push_tail(&s->waiting, g_object_ref_sink(image));
    if (!s->loading) s->loading = g_idle_add(load_next, s);
    return image;
}
