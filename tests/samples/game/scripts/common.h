// Shared by both scripts.
#ifndef COMMON_H
#define COMMON_H
#include "wayworn.h"
#define TWICE(x) \
   ((x) * 2)
#if defined(COMMON_H) && (1 << 2) > 3
#define WORD(x) #x
#endif
#endif
