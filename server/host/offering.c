// offering.c: puts an edition and its reader together.
#include "server/host/offering.h"

#include "server/authoring/folder.h"

bool offering_open(offering *o, const settings *chosen, const adventure *story, downloads_desc *out, error *err) {
    adventure_folder folder;
    if (!adventure_folder_open(&folder, chosen->adventure, err)) return false;
    TEXT_COPY(o->folder, folder.path);
    o->edition = edition_create(story, adventure_folder_resolver(&folder), &folder.files, err);
    adventure_folder_close(&folder);
    if (!o->edition) return error_set(err, "cannot offer the adventure for download: %s", err->message);
    o->reader = file_reader_create(o->folder, o->log, err);
    *out = (downloads_desc){o->edition, file_reader_service(o->reader), (int)chosen->download_rate};
    return o->reader != NULL;
}

void offering_close(offering *o) {
    file_reader_destroy(o->reader);
    edition_destroy(o->edition);
}
