// What the scripts of The Salt Road share: the values of its variables, and a few helpers.
#ifndef STORY_H
#define STORY_H

#include "wayworn.h"

// GVAR_WELL_QUEST, the main quest. gl_journal.ssl moves it on.
#define WELL_ASKED 1
#define WELL_VALVE_OPEN 2
#define WELL_SENT_TO_PORT 3
#define WELL_DOCK_SEEN 4
#define WELL_CRANK_HELD 5
#define WELL_WATER_TURNED 6
#define WELL_HOME 7

// GVAR_CRANK: how the player came by it.
#define CRANK_GIVEN 1
#define CRANK_STOLEN 2
#define CRANK_WON 3

// GVAR_WATER: where it goes.
#define WATER_SHARED 1
#define WATER_SALTMERE 2
#define WATER_SOLD 3

// GVAR_HAKE
#define HAKE_STANDS_ASIDE 1
#define HAKE_BEATEN 2
#define HAKE_DEAD 3

// GVAR_TURNCOCK
#define TURNCOCK_SATISFIED 1
#define TURNCOCK_WRECKED 2

// GVAR_BELL_QUEST and GVAR_SEEP
#define BELL_MISSED 1
#define BELL_RETURNED 2
#define BELL_HERD_FOUND 3
#define SEEP_KEPT 1
#define SEEP_TOLD 2

// GVAR_BARREL_QUEST
#define BARREL_ASKED 1
#define BARREL_SOLVED 2
#define BARREL_REPORTED 3
#define BARREL_HUSHED 4
#define BARREL_SHARED 5

// GVAR_KETTLE_QUEST
#define KETTLE_ASKED 1
#define KETTLE_RUNS 2

// GVAR_FOREMAN
#define FOREMAN_PLAYER 1
#define FOREMAN_NONE 2
#define FOREMAN_CRAKE 3
#define FOREMAN_OTTERY 4

// GVAR_SEA_TIME
#define SEA_TIME_ASKED 1
#define SEA_TIME_SERVED 2
#define SEA_TIME_FORGED 3
#define SEA_TIME_WAIVED 4

// Persuasion is a threshold and not a roll, so that reloading a save gains nothing.
#define is_persuasive (player_skill(SKILL_SPEECH) >= 50)
#define is_simple (player_stat(STAT_INTELLIGENCE) <= 3)
#define tamsin_is_here (party_member_obj(CRITTER_TAMSIN) != 0)

// Moves a quest on, and never back.
#define advance(quest, stage) set_global_var(quest, stage if global_var(quest) < stage else global_var(quest))

#define item_name(item) proto_data(item, 1)

procedure receive(variable item, variable count := 1) begin
   give_item(dude_obj, item, count);
   if (count == 1) then display_msg("You receive the " + item_name(item) + ".");
   else display_msg("You receive " + item_name(item) + " x" + count + ".");
end

procedure pay(variable price) begin
   if (take_item(dude_obj, ITEM_MONEY, price)) then give_item(self_obj, ITEM_MONEY, price);
   play_sfx("coins");
end

#endif
