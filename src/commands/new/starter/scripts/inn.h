// What every innkeeper does. Each script in towns/ includes this, and supplies Rumours.
#include "story.h"

#define ROOM_PRICE 5

procedure Rumours;

procedure Sleep begin
   take_item(dude_obj, ITEM_MONEY, ROOM_PRICE);
   game_time_advance(hours(8));
   heal_player;
   Reply("Sleep well? That bed is older than the roof.");
   Option("Any news?", Rumours);
   Option("Goodbye.", Node999);
end

procedure Greet begin
   Reply("Welcome to " + INN + ", the best inn in " + TOWN + ". Also the worst.");
   Option("Any news?", Rumours);
   if (player_money >= ROOM_PRICE) then
      Option("A bed, please. [" + ROOM_PRICE + " coins]", Sleep);
   Option("Goodbye.", Node999);
end

procedure talk_p_proc begin
   Converse(Greet);
end
