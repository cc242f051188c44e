package worldtest

// Legend is the tiles of maps that tests type out: doors, and ledges and openings on either side of what a player gets past.
// More tiles may follow it.
const Legend = `
[tiles]
D = { door = "door" }
G = { door = "door-gold", key = "gold" }
S = { door = "door-silver", key = "silver" }
P = { wall = "brick", push = true }
X = { exit = true, ceiling_height = 2 }
"," = { ceiling_height = 2 }
a = { floor_height = 0.25, ceiling_height = 2 }
b = { floor_height = 0.5, ceiling_height = 2 }
c = { floor_height = 0.75, ceiling_height = 2 }
e = { floor_height = 0.26, ceiling_height = 2 }
f = { floor_height = 0.51, ceiling_height = 2 }
t = { floor_height = 0.5 }
_ = { floor_height = -1, ceiling_height = 2 }
u = { ceiling_height = 0.7 }
v = { ceiling_height = 0.4 }
w = { ceiling_height = 0.39 }
`
