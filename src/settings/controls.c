#include "settings/controls.h"

// clang-format off
const char *const control_names[CUB_CONTROL_LIMIT] = {
    [KEY_A] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q",
    "r", "s", "t", "u", "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left-bracket",
    "right-bracket", "backslash", "hash", "semicolon", "apostrophe", "grave", "comma", "period",
    "slash", "caps-lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "print-screen", "scroll-lock", "pause", "insert", "home", "page-up", "delete", "end",
    "page-down", "right", "left", "down", "up", "num-lock", "keypad-divide", "keypad-multiply",
    "keypad-minus", "keypad-plus", "keypad-enter", "keypad-1", "keypad-2", "keypad-3", "keypad-4",
    "keypad-5", "keypad-6", "keypad-7", "keypad-8", "keypad-9", "keypad-0", "keypad-period",
    "less-than", "menu", "power", "keypad-equals", "f13", "f14", "f15", "f16", "f17", "f18", "f19",
    "f20", "f21", "f22", "f23", "f24",
    // Few keyboards have these, so they go by their numbers.
    "key-116", "key-117", "key-118", "key-119", "key-120", "key-121", "key-122", "key-123",
    "key-124", "key-125", "key-126", "key-127", "key-128", "key-129", "key-130", "key-131",
    "key-132", "key-133", "key-134", "key-135", "key-136", "key-137", "key-138", "key-139",
    "key-140", "key-141", "key-142", "key-143", "key-144", "key-145", "key-146", "key-147",
    "key-148", "key-149", "key-150", "key-151", "key-152", "key-153", "key-154", "key-155",
    "key-156", "key-157", "key-158", "key-159", "key-160", "key-161", "key-162", "key-163",
    "key-164", "key-165", "key-166", "key-167", "key-168", "key-169", "key-170", "key-171",
    "key-172", "key-173", "key-174", "key-175", "key-176", "key-177", "key-178", "key-179",
    "key-180", "key-181", "key-182", "key-183", "key-184", "key-185", "key-186", "key-187",
    "key-188", "key-189", "key-190", "key-191", "key-192", "key-193", "key-194", "key-195",
    "key-196", "key-197", "key-198", "key-199", "key-200", "key-201", "key-202", "key-203",
    "key-204", "key-205", "key-206", "key-207", "key-208", "key-209", "key-210", "key-211",
    "key-212", "key-213", "key-214", "key-215", "key-216", "key-217", "key-218", "key-219",
    "key-220", "key-221", "key-222", "key-223",
    [KEY_LEFT_CTRL] = "left-ctrl", "left-shift", "left-alt", "left-super", "right-ctrl",
    "right-shift", "right-alt", "right-super",
    [CUB_MOUSE_LEFT] = "mouse-left", "mouse-middle", "mouse-right", "mouse-back", "mouse-forward",
    "wheel-up", "wheel-down",
    [CUB_PAD_A] = "pad-a", "pad-b", "pad-x", "pad-y", "pad-back", "pad-guide", "pad-start",
    "pad-left-stick", "pad-right-stick", "pad-left-bumper", "pad-right-bumper", "pad-up",
    "pad-down", "pad-left", "pad-right", "pad-left-trigger", "pad-right-trigger",
};
// clang-format on

bool control_is_known(cub_control control) {
    return control < CUB_CONTROL_LIMIT && control_names[control];
}

cub_control control_named(span name) {
    for (int control = 0; control < CUB_CONTROL_LIMIT; control++) {
        if (control_names[control] && span_equals_any_case(name, control_names[control])) {
            return (cub_control)control;
        }
    }
    return CUB_NO_CONTROL;
}

const char *control_fixed_use(cub_control control) {
    switch (control) {
    case KEY_ESCAPE:
        return "opens the menu";
    case KEY_TAB:
        return "frees the pointer";
    case KEY_F1:
        return "shows the keys";
    case KEY_F3:
        return "shows the frame time";
    case KEY_F11:
        return "switches full screen";
    case KEY_F12:
        return "saves a screenshot";
    default:
        return NULL;
    }
}
