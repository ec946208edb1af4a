// hook.h: with the linker's --wrap=NAME, other files' calls to NAME go to hook_NAME, and real_NAME is the function
// itself.
#pragma once

#define HOOK(name)                                                                                                     \
    __typeof__(name) real_##name __asm__("__real_" #name);                                                             \
    __typeof__(name) hook_##name __asm__("__wrap_" #name)
