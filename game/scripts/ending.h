// Ends the game. The slides are in wayworn.toml; those that hang on several things are
// chosen here.
#include "story.h"

// GVAR_PORT_FATE
#define PORT_SAILS 1
#define PORT_UNDER_QUILL 2
#define PORT_MUDDLES_ON 3
#define PORT_EMPTIED 4

// GVAR_TAMSIN_FATE
#define TAMSIN_DROVES 1
#define TAMSIN_RINGS 2
#define TAMSIN_WAITS 3
#define TAMSIN_BURIED 4

procedure finish begin
   if (global_var(GVAR_WATER) == WATER_SALTMERE) then
      set_global_var(GVAR_PORT_FATE, PORT_EMPTIED);
   else if (global_var(GVAR_WATER) == WATER_SHARED) then begin
      if (global_var(GVAR_CRANK) == CRANK_GIVEN and not global_var(GVAR_VANE_DEAD)) then
         set_global_var(GVAR_PORT_FATE, PORT_SAILS);
      else if (global_var(GVAR_QUILL_RUINED)) then
         set_global_var(GVAR_PORT_FATE, PORT_MUDDLES_ON);
      else
         set_global_var(GVAR_PORT_FATE, PORT_UNDER_QUILL);
   end

   if (not global_var(GVAR_VANE_DEAD)) then set_global_var(GVAR_VANE_FATE, global_var(GVAR_CRANK));

   // With the water sold, there is no Saltmere for the smaller stories to end in.
   if (global_var(GVAR_WATER) == WATER_SOLD) then begin
      set_global_var(GVAR_VANE_FATE, 0);
      set_global_var(GVAR_BARREL_QUEST, 0);
      set_global_var(GVAR_FOREMAN, 0);
      set_global_var(GVAR_KETTLE_GOVERNED, 0);
      set_global_var(GVAR_TOLL_SETTLED, 1);
   end else if (global_var(GVAR_TAMSIN_FATE) != TAMSIN_BURIED) then begin
      if (global_var(GVAR_BELL_QUEST) == BELL_HERD_FOUND) then
         set_global_var(GVAR_TAMSIN_FATE, TAMSIN_DROVES);
      else if (global_var(GVAR_BELL_QUEST) == BELL_RETURNED) then
         set_global_var(GVAR_TAMSIN_FATE, TAMSIN_RINGS);
      else if (global_var(GVAR_BELL_QUEST) == BELL_MISSED) then
         set_global_var(GVAR_TAMSIN_FATE, TAMSIN_WAITS);
   end
   end_game;
end
