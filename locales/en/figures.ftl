## The figures that a rule set adds to the screen

levels-to-go = { $count } to go
