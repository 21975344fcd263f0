/** What a velocity gradient means for every crystal alike. */
#ifndef CRYSTAL_KINEMATICS_H
#define CRYSTAL_KINEMATICS_H

typedef struct kinematics {
    double rate;          /**< e, the norm of the traceless stretching D */
    double axes[3][3];    /**< Q: its columns are D's principal directions, and its determinant 1 */
    double stretching[3]; /**< D's principal values over e, falling */
    double theta;
    double spin[3]; /**< the axial vector of the skew part */
} kinematics;

/** `gradient` is finite, by rows. Q depends on nothing else, even where principal values tie. */
kinematics kinematics_of(const double gradient[9]);

/** The quaternion of Q^T. */
void kinematics_from_sample(const kinematics *motion, float quaternion[4]);

#endif
