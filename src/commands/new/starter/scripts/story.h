// The story's places and stages. Every script includes this first.
#include "wayworn.h"

#define HOME "{home}"
#define LAIR "{lair}"
#define LAIR_AREA {lair_area}
#define LAIR_BEARING "{lair_bearing}"
#define DUNGEON "{dungeon}"
#define DUNGEON_AREA {dungeon_area}
#define DUNGEON_BEARING "{dungeon_bearing}"
#define NODE "{node}"
#define NODE_AREA {node_area}

// The values of the global variable `beacon`. The vault in maps/{dungeon_map}.grid sets LENS_FOUND.
#define UNHEARD_OF 0
#define SENT_TO_LAIR 1
#define SENT_TO_DUNGEON 2
#define LENS_FOUND 3
#define LENS_KINDLED 4
#define BEACON_LIT 5

#define stage global_var(GVAR_BEACON)
// A player may come on things in any order, so the story only ever moves forward.
#define reach_stage(next) if (stage < next) then set_global_var(GVAR_BEACON, next)

#define heal_player critter_heal(dude_obj, player_stat(STAT_MAX_HIT_POINTS))
