// The standard header of a Wayworn game. Include it first in every script.
#ifndef WAYWORN_H
#define WAYWORN_H

// STAT_, SKILL_, PERK_, TRAIT_ and DAMAGE_ names, and the game's own: ITEM_, CRITTER_,
// GVAR_, TEAM_, SCRIPT_, MAP_ and AREA_, each followed by the name in capitals.
#include "wayworn_names.h"

// ---- Conversation. A text is a string, or a number in the script's own message file.

#define OWN_MESSAGES 0
#define mstr(number) message_str(OWN_MESSAGES, number)

#define GOOD_REACTION 49
#define NEUTRAL_REACTION 50
#define BAD_REACTION 51

// Holds a conversation that starts at `node`. What follows runs when it is over.
#define Converse(node) call wayworn_converse(@node)

#define Reply(text) gsay_reply(OWN_MESSAGES, text)
// Says something and waits for the player to read it. The node then goes on.
#define Message(text) gsay_message(OWN_MESSAGES, text, NEUTRAL_REACTION)

// An answer that anyone can give.
#define Option(text, node) gsay_option(OWN_MESSAGES, text, node, NEUTRAL_REACTION)
// Answers that take some Intelligence, and that leave the speaker cold, please or offend.
#define NOption(text, node, iq) giq_option(iq, OWN_MESSAGES, text, node, NEUTRAL_REACTION)
#define GOption(text, node, iq) giq_option(iq, OWN_MESSAGES, text, node, GOOD_REACTION)
#define BOption(text, node, iq) giq_option(iq, OWN_MESSAGES, text, node, BAD_REACTION)
// The same, for an Intelligence of 3 or less.
#define NLowOption(text, node) NOption(text, node, -3)
#define GLowOption(text, node) GOption(text, node, -3)
#define BLowOption(text, node) BOption(text, node, -3)

// Each moves the speaker's face one step, as a GOption or BOption does.
#define look_pleased dialogue_reaction(-1)
#define look_cross dialogue_reaction(1)

// Opens the barter screen once this node has run. `markup` is a percentage.
#define Barter(markup) gdialog_mod_barter(markup)

// Above 10 the speaker likes the player, and from -10 down does not. It moves prices,
// and is the mood in which a conversation starts.
#define LVAR_REACTION 0

// ---- The player

#define player_stat(stat) get_critter_stat(dude_obj, stat)
#define player_skill(skill) has_skill(dude_obj, skill)
#define player_perk(perk) has_trait(0, dude_obj, perk)
#define player_level get_pc_stat(1)
#define skill_check(skill, modifier) is_success(roll_vs_skill(dude_obj, skill, modifier))
#define stat_check(stat, modifier) is_success(do_check(dude_obj, stat, modifier))
#define player_has(item) obj_is_carrying_obj_pid(dude_obj, item)
#define player_money item_caps_total(dude_obj)
#define player_sneaks using_skill(dude_obj, SKILL_SNEAK)
#define give_experience(points) give_exp_points(points)

// ---- Objects

// The object with this `id` in the map's legend, or 0.
#define find_object(id) metarule(200, id)
// Makes new items in an object. Gives 0 if there is no such object.
#define give_item(owner, item, count) metarule3(200, owner, item, count)
// Destroys items. Gives 0, and takes none, if the owner has too few.
#define take_item(owner, item, count) metarule3(201, owner, item, count)
#define spawn_near(prototype, object) metarule3(202, prototype, object, 0)

#define say(text) float_msg(self_obj, text, 0)
#define sees_player obj_can_see_obj(self_obj, dude_obj)
#define is_dead(critter) (critter_state(critter) bwand 1)
#define in_party(critter) (party_member_obj(obj_pid(critter)) == (critter))
#define set_team(critter, team) critter_add_trait(critter, 1, 6, team)
#define attack_player attack_setup(self_obj, dude_obj)
// Takes a critter out of a fight, and ends its grudge.
#define make_peace(critter) critter_stop_attacking(critter)
#define show_object(object) set_obj_visibility(object, 0)
#define hide_object(object) set_obj_visibility(object, 1)

// ---- The vehicle

// Takes the party out onto the world map in it, unless it has no fuel.
#define board_vehicle metarule(31, 0)
#define vehicle_is_here (metarule(30, 0) == metarule(46, 0))
// The fuel in the tank, in the engine's own units. `refuel` fills it.
#define vehicle_fuel sfall_func0("car_gas_amount")
#define refuel metarule(32, 1000000000)

// ---- Time and place

#define seconds(count) game_ticks(count)
#define minutes(count) game_ticks(60 * (count))
#define hours(count) game_ticks(3600 * (count))
#define is_night (game_time_hour >= 1800 or game_time_hour < 600)
#define first_visit metarule(14, 0)
#define reveal_area(area) mark_area_known(0, area, 1)
#define end_game endgame_slideshow

// ---- What runs a conversation, and the two nodes that any can end in

variable wayworn_wants_fight := 0;

procedure wayworn_converse(variable node) begin
   start_gdialog(OWN_MESSAGES, self_obj, 4, -1, -1);
   gsay_start;
   call node;
   gsay_end;
   end_dialogue;
   if (wayworn_wants_fight) then begin
      wayworn_wants_fight := 0;
      attack_player;
   end
end

// Ends the conversation with a fight.
procedure Node998 begin
   wayworn_wants_fight := 1;
end

// Ends the conversation.
procedure Node999 begin
end

#endif
