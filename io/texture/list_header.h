/** What the comments and titles above a plain list say: the unit, and the order of the columns. */
#ifndef IO_TEXTURE_LIST_HEADER_H
#define IO_TEXTURE_LIST_HEADER_H

#include "builder.h"

enum {
    COLUMN_WEIGHT = 3, /* after the angles */
    COLUMN_RESISTANCE,
    COLUMN_KINDS,
};

typedef struct column_names {
    int place[COLUMN_KINDS]; /**< -1 if not named */
    int count;
    char unknown[40]; /**< the first name that means nothing here */
    bool in_comment;
    uint32_t line; /**< 0 if no line names the three angles */
} column_names;

typedef struct list_header {
    bool says_degrees, says_radians, says_bunge;
    char other_convention[16];
    column_names names;
} list_header;

tv_status list_header_read(list_header *header, const builder *b, io_text line, bool in_comment);

/** Sets the texture's unit, and the place of each kind of column in rows of this width. */
tv_status list_header_apply(const list_header *header, builder *b, int width,
                            int place[COLUMN_KINDS]);

#endif
