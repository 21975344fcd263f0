#ifndef CORE_TEAM_H
#define CORE_TEAM_H

#include <trivet/team.h>

/** Checks a caller's team and copies it at this library's size. Null gives a team of one. */
tv_status team_adopt(const tv_team *given, tv_team *team);

#endif
