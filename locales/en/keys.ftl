### Keys and pad buttons.

## The keyboard

key-enter = Enter
key-esc = Esc
key-backspace = Backspace
key-tab = Tab
key-space = Space
key-caps-lock = Caps Lock
key-print-screen = Print Screen
key-scroll-lock = Scroll Lock
key-pause = Pause
key-insert = Insert
key-home = Home
key-page-up = Page Up
key-delete = Delete
key-end = End
key-page-down = Page Down
key-right = Right
key-left = Left
key-down = Down
key-up = Up
key-num-lock = Num Lock
key-menu = Menu
key-left-ctrl = Left Ctrl
key-left-shift = Left Shift
key-left-alt = Left Alt
key-left-super = Left Super
key-right-ctrl = Right Ctrl
key-right-shift = Right Shift
key-right-alt = Right Alt
key-right-super = Right Super
key-ctrl = Ctrl
key-cmd = Cmd
key-shift = Shift
key-alt = Alt
key-keypad = Keypad { $key }
key-numbered = Key { $number }
key-chord = { $modifier }+{ $key }

## A pad

pad-select = Select
pad-start = Start
pad-left = Left
pad-right = Right
pad-up = Up
pad-down = Down
pad-stick-click = Stick Click
pad-stick-left = Stick Left
pad-stick-right = Stick Right
pad-stick-up = Stick Up
pad-stick-down = Stick Down
pad-right-stick-click = Right Stick Click
pad-right-stick-left = Right Stick Left
pad-right-stick-right = Right Stick Right
pad-right-stick-up = Right Stick Up
pad-right-stick-down = Right Stick Down
