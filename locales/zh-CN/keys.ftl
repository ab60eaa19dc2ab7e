### Keys and pad buttons.

## The keyboard

key-enter = 回车
key-esc = Esc
key-backspace = 退格
key-tab = Tab
key-space = 空格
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
key-right = 右方向键
key-left = 左方向键
key-down = 下方向键
key-up = 上方向键
key-num-lock = Num Lock
key-menu = 菜单键
key-left-ctrl = 左 Ctrl
key-left-shift = 左 Shift
key-left-alt = 左 Alt
key-left-super = 左 Super
key-right-ctrl = 右 Ctrl
key-right-shift = 右 Shift
key-right-alt = 右 Alt
key-right-super = 右 Super
key-ctrl = Ctrl
key-cmd = Cmd
key-shift = Shift
key-alt = Alt
key-keypad = 小键盘 { $key }
key-numbered = 按键 { $number }
key-chord = { $modifier }+{ $key }

## A pad

pad-select = Select
pad-start = Start
pad-left = 十字键左
pad-right = 十字键右
pad-up = 十字键上
pad-down = 十字键下
pad-stick-click = 按下摇杆
pad-stick-left = 摇杆左
pad-stick-right = 摇杆右
pad-stick-up = 摇杆上
pad-stick-down = 摇杆下
pad-right-stick-click = 按下右摇杆
pad-right-stick-left = 右摇杆左
pad-right-stick-right = 右摇杆右
pad-right-stick-up = 右摇杆上
pad-right-stick-down = 右摇杆下
