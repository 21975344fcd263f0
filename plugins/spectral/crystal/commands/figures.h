/** A texture's pole figures: as tables, as pictures, and in a report. */
#ifndef CRYSTAL_FIGURES_H
#define CRYSTAL_FIGURES_H

#include "folder.h"
#include "sample.h"

#define MAX_FAMILIES 8

typedef struct figure {
    tv_pole_figure settings;
    char name[16]; /**< "111" */
    FILE *table, *picture;
    float *density;
} figure;

typedef struct figures {
    figure items[MAX_FAMILIES];
    int count;
} figures;

/** Takes the families, the bins and the projection from the sample's options. */
tv_status figures_choose(figures *set, const sample *s);

/** Opens pole_HKL.csv and pole_HKL.svg, which figures_measure then writes. */
tv_status figures_add_files(figures *set, folder *output);

tv_status figures_measure(figures *set, const sample *s);
tv_status figures_write_section(const figures *set, FILE *page, const char *heading);
void figures_free(figures *set);

#endif
