#define NAME (2)
#define GVAR_TOLL (0) // As in vault13.gam
#define mstr(x) \
   message_str(NAME, x)
