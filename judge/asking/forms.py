"""The reader's vocabulary: one form for each of the many ways to say a thing.

A word may map to nothing only if leaving it out can never change what is asked. Places begin with `@`.
"""

from judge.asking.talk import glossary

FORMS = glossary("""
: actually, really, also, too, as well, wait, ok, okay, hey, hi, now, anyway, anyways, already, even, please, pls, hmm
: quick question, rules question, question, thanks, basically, legally, directly, straight, simply, automatically
: yo, lol, btw, um, sorry
: normally, at all, say, let's say, lets say, suppose, currently, judge, technically, successfully
: dumb question, noob question, stupid question, newbie question, just checking, just to check, just to confirm
: to confirm, to clarify, just curious, curious, hello, hey guys, thank you, thx, ty, for example
: hypothetically, imagine
: honestly, definitely, in that case, in this case, by any chance, ok so, sanity check, like normal, as normal, as usual
pump: pumps, pumped, pump up; aim: aims, aimed; does: does that mean, does this mean, is it true that, do you know if
can i: am i still allowed to, am i still able to, is it legal for me to, is it possible for me to, do i have a window to
can they: is it legal for them to, is there a window for them to; in response: on top of that, in response to that
play: deploy, deploys, plays down, play down, plays out; kill: nuke, nukes, blow up, blows up, take out, takes out
after combat: after combat ends, once combat ends, once combat is over, when combat ends, after the combat ends
together: at once, at the same time, simultaneously
outside combat: with no showdown going on, with no combat going on
from @hand: from hand like a normal spell, from hand like a normal card
himself: herself, itself; find: found, finds; trigger: triggers again
wear off: wears off, go away, goes away, expire, expires, fall off; remove: removes
attack trigger: on attack; not affect: get around, ignore, ignores, bypass, get past
can i play: do i get to play, do i still get to play; can i respond: do i get to respond, do i get a response
can they respond: do they get to respond, do they get a response, do they get to react; can i flip: do i get to flip
i: u, a player, me, you, myself, yourself; my: your; i be: i'm, im, you're; i have: i've, i've got, i got, ive got
they: them, my opponent, the opponent, opponent, an opponent, your opponent, the other player, my friend, someone
they: the enemy player; they be: they're, theyre; they have: they've, they've got, they got
their: my opponent's, the opponent's, opponent's, an opponent's, opponents, my opponents, your opponent's, the enemy's
their: enemy's, the opponents, the other player's
he: she, him; its: his; it be: it's; he be: he's, she's; that be: that's; a: an, some
be: is, are, am, was, were, has been; does: do, did, will, would
get: gets, got, getting, gain, gains, receive, receives, earn; have: has, had, having
can: could, may; can i: is it possible to, is it legal to, is it ok to, is it okay to, is it allowed to
can i: would a player be allowed to, is a player allowed to, do i get a chance to, do i have time to
can i: is there a window to
can they: do they get a chance to, do they have time to, do they get a window to
can i: am i allowed to, am i able to, are you allowed to; can they: are they allowed to, are they able to
can they: is my opponent allowed to, is my opponent able to
if: even if, even though, even when, when, whenever, while, given that, assuming, in case; after: once, right after
and: but, and so, so, &; then: and then, afterwards, after that, later; have to: need to, has to, needs to
play: plays, played, drop, drops, dropped, summon, summons, just played, put down, slam, throw, throws, replay
use: uses, used, using, activate, activates, activated, pop, pops, crack; flip: flips, flipped, flip up, flips up
move: moves, moved, walk, walks, walked, send, sends, sent, drag, drags, dragged, pull, pulls, pulled, push, pushes
move: just moved, yank, swing over; go: goes, went, gone, end up, ends up
attack: attacks, attacked, swing, swings, swung
defend: defends, defended; conquer: conquers, conquered; hold: holds, held; hide: hides, hid; score: scores, scored
respond: responds, responded, react, reacts, reacted, answer, answers, answered; equip: equips, attach, attaches
kill: kills, killed, destroy, destroys, destroyed, finish off; die: dies, died, dead
survive: survives, survived, live, lives
counter: counters, countered; bounce: bounces, bounced; stun: stuns; banish: banishes, banished
recall: recalls, recalled
target: targets, targeted, targeting, targetting, choose, chooses, chose, choosing, chosen, pick, picks, aim at
target: aimed at
trigger: retrigger, retriggers, triggers, triggered, fire, fires, go off, goes off, set off, sets off, kick in
draw: draws, drew
resolve: resolves, resolved, go through, goes through; fizzle: fizzles, whiff, whiffs; work: works, worked
apply: applies
take: takes, took, taken; deal: deals, dealt; hit: hits, ping, pings, hurt, hurts, shoot
save: saves, saved, protect, protects
save: rescue; stop: stops, prevent, prevents, cancel, cancels, shut off, shuts off, shut down, turn off
dodge: dodges, avoid, avoids
keep: keeps, retain; lose: loses, lost; win: wins, won; stay: stays, remain, remains; enter: enters, come in, comes in
return: returns, returned; count: counts, considered; cost: costs; pay: pays, paid; heal: heals, healed
give: gives, gave, just give
start: starts, begin, begins, cause, causes, initiate; make: makes, create, creates, spawn, spawns, leave
control: controls
affect: affects, affected; channel: channels; ready: readies, readied; buff: buffs; repeat: repeats; empower: empowers
reduce: reduces, lower, lowers, discount, discounts; increase: increases, boost, boosts; happen: happens
wear: wears, wearing, holding
ambush: ambushes, ambushed; accelerate: accelerates; end: ends, ended; become: becomes; discard: discards
recycle: recycles
ing play: playing, just playing; ing move: moving, walking; ing hide: hiding; ing flip: flipping
ing equip: equipping, attaching
ing use: activating; ing kill: killing; ing counter: countering; ing bounce: bouncing; ing stun: stunning
ing die: dying
ing conquer: conquering; ing repeat: repeating; ing discard: discarding; ing draw: drawing; ing banish: banishing
facedown: hidden, from facedown position; from facedown: from hidden, from hiding, out of hiding, from the hidden zone
lone: only, single, solo, last; equipped: attached, equipped to it, attached to it, attached to him, equipped to him
unit: body, unit card; a unit: one of the units; my unit: one of my units, one of mine
their unit: one of their units, one of theirs
friendly: allied; card: thing; a card: something; trigger: triggered ability
ability: activated ability, effect, passive, passive ability
damage spell: burn spell; kill spell: removal spell; action: action spell, action card
reaction: reaction spell, reaction card
token: unit token, token unit; might: m, power, strength; point: points; rune: runes
combat: fight, battle, combat showdown
1: one; 2: two; 3: three; 4: four; 5: five; 6: six; 7: seven; 8: eight; twice: two times, 2 times, a second time, double
in response: as a response, as a reaction, in reaction
right away: immediately, the same turn, that same turn, on the same turn
right away: in the same turn, same turn, right after that, instantly, straight away, that turn, the turn i play it
right away: the turn it's played, the turn it is played, the turn i hide it, the turn i hid it, the same turn i hide it
right away: the same turn i hid it, the same turn i play it, the same turn i played it, the turn it comes in
right away: the turn it enters
in combat: during combat, during a combat, in a combat, mid combat, in the combat, during the combat, in a fight
in combat: during a fight
in combat: in the fight, during the fight, mid fight, in a combat showdown, during a combat showdown
in combat: in the middle of combat
in showdown: in a showdown, during a showdown, during showdown, in the showdown, during the showdown, mid showdown
in showdown: in showdowns
if they be attacking: during their attack
in showdown: during showdowns, in the middle of a showdown
outside combat: outside of combat, out of combat, outside a showdown, outside of a showdown, outside showdown
outside combat: outside of showdown
outside combat: with no showdown, with no combat; after combat: after the combat, after the fight, after the showdown
on my turn: during my turn, on my own turn, on your turn, in my turn, it's my turn, during my own turn
on their turn: during their turn, on my opponent's turn, during my opponent's turn, on the opponent's turn
on their turn: on opponent's turn
on their turn: on an opponent's turn, on my opponents turn, on opponents turn, it's their turn
on their turn: during the opponent's turn
at end of turn: at the end of the turn, at the end of turn, at the end of my turn, when the turn ends, at turn end
@base: base, the base, a base; my @base: my base, my own base
their @base: their base, the enemy base, my opponent's base
to @base: home, back home, back to base, back to my base, back to their base, to its base, to his base, to her base
@hand: hand, my hand, their hand, the hand, its owner's hand, your hand
to @hand: back to hand, back to my hand, back to their hand
@trash: trash, the trash, my trash, their trash, your trash
@champion: champion zone, the champion zone, my champion zone
@open: an empty battlefield, an open battlefield, the empty battlefield, the open battlefield, empty battlefield
@open: open battlefield
@open: an uncontrolled battlefield, an unoccupied battlefield, an empty spot, an empty board, an empty field
@open: an empty one
@open: an uncontested battlefield, a neutral battlefield, an open spot, an open field, a free battlefield
@mine: my battlefield, a battlefield i control, the battlefield i control, my own battlefield, a battlefield you control
@mine: a battlefield i already control, a battlefield i hold, one of my battlefields, my field
@theirs: their battlefield, a battlefield they control, an enemy battlefield, the enemy battlefield
@theirs: my opponent's battlefield
@theirs: the opponent's battlefield, an opponent's battlefield, their field, a battlefield my opponent controls
@field: a battlefield, battlefield, one battlefield
@here: the battlefield, that battlefield, the same battlefield, this battlefield
@away: another battlefield, the other battlefield, a different battlefield, other battlefield
at @here: there, here, in there
to @here: into the fight, into combat, into the combat, into the showdown, into a showdown, into that showdown
to @here: to the fight
from @field to @away: battlefield to battlefield, from battlefield to battlefield, between battlefields
from @field to @away: from one battlefield to another, from one battlefield to the other
be a: is there a, will there be a, is that a; have: there's, there is
in play: on board, on the board, on my board, on the field
""")

KEYWORDS = {
    word.lower().replace("-", ""): word
    for line in (
        "Accelerate Ambush Assault Backline Deathknell Deflect Flow Ganking Hunt Legion",
        "Quick-Draw Repeat Shield Tank Temporary Vision Weaponmaster",
    )
    for word in line.split()
}
