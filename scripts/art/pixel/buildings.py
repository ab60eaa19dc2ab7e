"""What people have built. Those with windows paint them lit on a second canvas."""

from ..curves import parse, turned
from .canvas import Canvas, Shades, X, Y, box, disc, grown, shape

DARK = "#241c3a"
LAMP = "#ffe27a"
JOINTS = (Y % 4 == 0) | ((X + Y // 4 * 3) % 6 == 0)


def window(canvas: Canvas, lights: Canvas, x: int, y: int) -> None:
    pane = box(x - 1, y + 1, 3, 3) | box(x, y, 1, 1)
    canvas.paint(pane, DARK)
    lights.paint(pane, LAMP)


def wall(canvas: Canvas, x: int, top: int, half: int, bottom: int, stone: Shades) -> None:
    body = box(x - half, top, 2 * half + 1, bottom - top)
    body |= box(x - half - 1, top - 2, 2 * half + 3, 5) & ((Y >= top) | ((X - x + half + 1) % 4 < 3))
    canvas.paint(grown(body) & (Y < bottom), DARK)
    canvas.graded(body, (X - x + half + 1) / (2 * half + 2), stone, 0.3)
    canvas.paint(
        body & (Y > top + 3) & JOINTS & ((X // 3 + Y // 4) % 3 == 0) | body & (Y == top + 3), stone.split()[-1]
    )


def tower(
    canvas: Canvas, lights: Canvas, x: int, top: int, half: int, bottom: int, stone: Shades, roof: Shades
) -> None:
    wall(canvas, x, top, half, bottom, stone)
    tip = top - 3 * half - 2
    cone = shape([(x - half - 2, top), (x, tip), (x + half + 2, top)])
    canvas.paint(grown(cone) | box(x, tip - 6, 1, 6), DARK)
    canvas.graded(cone, 0.5 + (X - x) / (Y - tip + 1.5), roof, 0)
    canvas.sprite("000.. 00000 00...", x + 3, tip - 3, LAMP)
    for y in range(top + 6, bottom - 6, 9):
        window(canvas, lights, x, y)


def castle(canvas: Canvas, lights: Canvas, x: int, y: int, stone: Shades, roof: Shades) -> None:
    tower(canvas, lights, x + 2, y - 44, 6, y - 12, stone, roof)
    tower(canvas, lights, x - 9, y - 33, 4, y - 12, stone, roof)
    wall(canvas, x, y - 15, 16, y, stone)
    for side, height in ((-1, 22), (1, 27)):
        tower(canvas, lights, x + side * 18, y - height, 4, y, stone, roof)
    canvas.paint(disc(x, y - 2, 3, 6) & (Y < y), DARK)


def windmill(canvas: Canvas, lights: Canvas, x: int, y: int, stone: Shades, roof: Shades) -> None:
    body = shape([(x - 10, y), (x - 6, y - 34), (x + 6, y - 34), (x + 10, y)])
    cap = disc(x, y - 34, 8, 9) & (Y <= y - 34)
    canvas.paint(grown(body | cap), DARK)
    canvas.graded(body, (X - x + 10) / 20, stone)
    canvas.solid(cap, roof, 1)
    canvas.paint(disc(x, y - 1, 2, 6) & (Y <= y), DARK)
    window(canvas, lights, x, y - 18)
    for degrees in (45, 135, 225, 315):
        sail = shape(turned(parse("7,0 27,0 27,7 7,5"), degrees) + (x, y - 35))
        canvas.paint(grown(sail), "#7a4630")
        canvas.paint(sail, "#fff6dc")
        canvas.paint(sail & ((X + Y * (1 if degrees % 180 == 45 else -1)) % 6 == 0), "#d8b88a")
        canvas.paint(shape(turned(parse("0,0 28,0"), degrees) + (x, y - 35), 1), DARK)


def pyramid(canvas: Canvas, x: int, top: int, bottom: int, shades: Shades) -> None:
    light, middle, dark, darker = shades.split()
    body = (abs(X - x) <= (Y - top) // 2 * 2 + 1) & (Y >= top) & (Y < bottom)
    is_dark = X > x + (Y - top) // 3
    canvas.paint(body, light)
    canvas.paint(body & is_dark, dark)
    courses = body & (Y % 4 == 0) & ((X + Y * 3) % 11 > 1)
    canvas.paint(courses, middle)
    canvas.paint(courses & is_dark, darker)


def lighthouse(canvas: Canvas, lights: Canvas, x: int, y: int) -> None:
    body = shape([(x - 8, y), (x - 5, y - 52), (x + 5, y - 52), (x + 8, y)])
    cap = disc(x, y - 61, 5) & (Y <= y - 61) | box(x, y - 70, 1, 5)
    canvas.paint(grown(body | cap) | box(x - 8, y - 54, 17, 2) | box(x - 5, y - 61, 11, 8), DARK)
    canvas.graded(body & (Y > y - 52), (X - x + 8) / 16, "#fff0dc #f0c0b8 #a87898")
    canvas.graded(body & ((y - Y) // 9 % 2 == 0) | cap, (X - x + 8) / 16, "#ff6a5a #d03850 #80284c")
    canvas.paint(box(x - 4, y - 59, 9, 5) & (abs(X - x) != 2), LAMP)
    for up in (16, 34):
        window(canvas, lights, x, y - up)


def cabin(canvas: Canvas, lights: Canvas, x: int, y: int, snow: Shades) -> None:
    walls = shape([(x - 13, y), (x - 13, y - 12), (x, y - 23), (x + 13, y - 12), (x + 13, y)]) | box(
        x + 7, y - 27, 4, 10
    )
    canvas.paint(grown(walls), DARK)
    canvas.graded(walls, Y % 3 / 3, "#b87848 #8a5038 #54303a", 0)
    canvas.solid(shape([(x - 17, y - 11), (x, y - 25), (x + 17, y - 11)], 4) | box(x + 6, y - 29, 6, 2), snow, 0)
    canvas.paint(box(x - 2, y - 8, 5, 9), DARK)
    for across, up in ((-8, 9), (8, 9), (0, 17)):
        window(canvas, lights, x + across, y - up)
