// What the scripts of Port Patience share.
#include "../story.h"

#define navy_is_beaten (global_var(GVAR_HAKE) >= HAKE_BEATEN)

procedure open_gangway begin
   variable gate := find_object("gangway");
   if (gate) then begin
      obj_unlock(gate);
      obj_open(gate);
   end
end
