"""The words that players use when a rule is what they need, by the rule's key. They are searched with its statement."""

_TABLE = """
card_beats_rules: card says otherwise, overrides, contradicts the rulebook, exception
card_means_main_deck: does a rune, legend or battlefield count as a card
own_name_means_self: other copies, same name, me, refers to itself
prohibition_beats_permission: can't versus can, locked out, forbidden, stops me from playing, blocked, not allowed
only_excludes_others: only, use this only, spend only, restriction
do_as_much: not enough, fewer, only one, nothing to, empty, partially, still do the rest
impossible_card_resolves: play it for nothing, no effect, waste, just to trigger
goes_to_owner: stolen unit dies or is bounced, whose trash, whose hand, whose deck, owner
cards_within_identity: run off colour cards, splash, legend's colours, red green blue orange purple yellow deck
all_domains_must_fit: dual colour, two colour, multicolour card in my deck
main_deck_minimum: deck size, forty 40 cards, bigger deck
champion_matches_legend: chosen champion different from legend, any champion, match
same_name_is_chosen: other copies of my chosen champion, champ from the deck
three_copy_limit: how many copies, playset, max, same name, different versions
subtitles_differ: three of each version, different versions of a champion
three_signatures_total: how many signature spells in a deck
signature_matches_legend: another champion's signature spell in my deck
twelve_runes: rune split, how many runes in the rune deck
battlefields_all_different: duplicate, same battlefield twice, copies of a battlefield
one_facedown_card: two hidden cards at one battlefield, second, replace, swap out
facedown_excess_trashed: additional hidden card, room, two facedown
facedown_needs_control: where can i hide, base, contested, uncontrolled
champion_legend_stays: remove, bounce, destroy, banish a legend
trash_unordered: rearrange, reorder trash
trash_is_public: look through, check opponent's trash
champion_does_not_return: champion died, back to champion zone, replay, commander
play_from_champion_zone: play chosen champion, counts as from hand
deck_size_public: count cards left in deck
banishment_zone: banished cards face up, get back, see
hand_zone: maximum hand size, limit, discard down at end of turn
hand_size_public: how many cards in hand, count, tell, ask, maximum hand limit
setup_battlefields: pick, reveal battlefields before drawing, start of game
random_turn_order: who goes first, coin flip, roll
opening_hand: how many cards do i start with
mulligan: redraw, starting hand, put back, shuffle, bottom
new_object: bounced, replayed, banished and comes back, blink, flicker, reset, keeps, remembers, same unit
modifications_forgotten: keeps buff, damage, stun, empowered after bounce, blink, replay, comes back fresh
owner_defined: own versus control, stolen, yours
private_information: look at, peek, see, show opponent, hand, facedown, check
may_fail_to_find: reveal or take a unit from top cards, have to, pretend, whiff
category_means_on_board: in trash, in hand, counts as unit or gear
permanents_defined: what is a permanent
runes_are_channeled: channeling counts as playing, rune
tags_mean_nothing: tribe, creature type, mech, dragon, poro, tag, counts as
condition_covers_sentence: if, then, condition applies to both parts
finalization_facts_persist: if you paid the additional cost, stolen spell
reminder_text_inert: brackets, italics, parentheses
any_power_cost: rainbow, any colour rune
multi_domain_power: two colour signature spell, which rune, either colour
effect_text_needs_attachment: unequipped equipment in base, bottom text, loose
effect_text_appended: equipment's text, wearer, holder, gives the unit, who is me
bonus_while_attached: equipment destroyed, removed, loses might, sword
damage_per_unit: health, hp, damage lowers reduces might, wounded, hurt, hits for less
your_damage: your damage, whose damage, any amount
lethal_damage_defined: zero 0 might dies, dead, survive, needs at least 1 damage to kill
lethal_amount_altered: any amount of damage is enough to kill, deathtouch
three_kinds_of_might: base might becomes, printed, set might
might_means_effective: current or printed might, with buffs, counts the pump, might or less
damage_reaching_might: damaged then shrunk, might reduced, debuff, loses bonus, dies, dead
negative_might_zero: below zero 0, negative, minus
negative_might_kept: negative then pumped, minus, climb back
when_damage_heals: damage stays, carries over, lingers, persists, reset, full health, between fights
units_enter_exhausted: summoning sickness, attack or move the turn it is played, comes in ready
entering_ready_effects: enter ready, haste, comes in ready
standard_move_main_phase: move on opponent's turn, when can i walk
standard_move_not_closed: walk away in response, move with spell on the chain
standard_move_not_showdown: move more units in, reinforce, join, walk away, run, middle of showdown or combat
standard_move_exhausts: exhausted unit moves, move again, twice, readied, attack again
group_move: several units together, at once, one at a time, gang up, different places
group_move_one_destination: attack both battlefields at once, split up
standard_move_destinations: battlefield to battlefield, other, directly, across, back to base
battlefield_to_base: walk home, retreat, go back, exhausts
unit_ability_timing: use unit's ability while defending, in combat, in response, opponent's turn
gear_enters_ready: use gear right away, same turn it is played, comes in
gear_played_to_base: play gear to a battlefield, where
equipment_is_gear: equipment counts as gear, kill a gear
gear_ability_timing: use activate gear on opponent's turn, in showdown, in response
spell_default_timing: base speed, slow, sorcery, normal spell, no keyword, showdown
spell_then_trash: spell in trash yet, returns itself, when goes to trash
spell_top_to_bottom: order of the card's text, first then, draw before discard
later_text_replaces: instead, both or only the bigger
resolution_uninterrupted: in between, middle of a spell, halfway, respond between parts, each hit
rune_not_permanent: rune counts as permanent
rune_recycles_home: recycled rune goes where, comes back, lose runes
energy_and_power: difference between energy and power, number and symbol
power_has_domain: wrong colour rune, matching, off colour
basic_rune_abilities: exhaust and recycle the same rune, exhausted rune for power, float, pay both
pool_empties: floating energy, leftover, carry over, keep, next phase, lasts, unspent
battlefield_cannot_die: destroy a battlefield
battlefield_no_unit_limit: how many units at one battlefield, cap, maximum
occupied_battlefield: occupied enemy battlefield
open_battlefield: open means empty, unoccupied, uncontrolled
legend_cannot_die: kill, damage, stun a legend, is it a unit
legend_targetable: ready or exhaust a legend
unit_type_prevails: both unit and gear, enters exhausted or ready
affected_as_any_type: both unit and gear, gear removal hits, counts as either
token_controller: who gets the token
token_location_limited: where tokens go, spawn, here, base or battlefield
token_not_card: token counts as a card, recruit, sprite, gold
tokens_are_played: making, creating, spawning, summoning a token counts as playing a unit, trigger
token_follows_type: token counts as a unit, dies, holds, conquers, enters exhausted
token_cost_zero: token's cost, energy
token_has_no_domain: token's colour
token_ceases_to_exist: token bounced, hand, trash, disappears, vanishes, recycled, banished
gold_token: crack, sacrifice gold, treasure, exhausted, energy or power
reflection_token: mirror, copy token
brush_token: ivern, replace battlefield
baron_pit_token: third battlefield, move from anywhere
arrival_contests: pull, drag, push enemy unit onto a battlefield, who contests
control_change_contests: steal a unit at a battlefield, starts combat, conquer
contest_abandoned: bounced before the showdown starts
control_kept_by_units: need to leave a unit behind, garrison, exhausted unit holds
control_frozen_in_showdown: still control while contested, during combat, leave and come back, defend, reconquer
control_lost_when_empty: last only unit leaves or dies, keep battlefield, lose control, empty, still mine
controller_runs_abilities: battlefield effect, who gets, uses, benefits, both players, brought
turn_player_runs_uncontrolled: nobody controls the battlefield, does its effect work
battlefield_you: you on a battlefield, i brought it, owner, while you control this battlefield
spell_controller_decides: gain control of a spell, stolen spell, who draws, who gets the effect
ability_controller: who controls the trigger, who decides, stolen
ability_keeps_controller: stolen in response, whose trigger
point_from_effect: point from a card or ability, win
win_needs_lead: both reach 8, tie, same time, draw
tie_plays_on: tied at 8, sudden death
victory_score_altered: increase points needed to win, nine, victory score
points_never_negative: lose a point at 0
win_by_effect: you win the game, alternate win condition
impossible_cost_unpaid: nothing to pay with, can't afford, no cards to discard, no unit to kill
paid_on_resolution: when do i pay, do this to do that, spell
applied_cost: tax, toll, must pay to move
applied_cost_unpaid: won't pay the tax to move
payment_not_cost: you may pay, if you do
printed_cost_counts: reduced, discounted, paid less, printed original cost, costs no more than, extra cost counts
showdown_needs_action: play unit, gear, normal spell or ability in the middle of a fight, showdown, combat
closed_needs_reaction: respond, answer with an action, onto the chain, in response
default_timing: play a unit or gear on opponent's turn, at what speed
receiving_priority: when do i get priority, window, chance to react, opponent's turn, pass
focus_defined: focus versus priority, whose go
focus_survives_pass: passing priority loses focus
no_focus_when_neutral: focus outside showdown
phases_of_turn: turn order, structure, abcd, steps, sequence of phases
awaken_readies: when runes and units ready, refresh, start of turn, opponent's turn
beginning_effects: start of turn, before scoring, hold, order, beginning phase
turn_player_holds: hold point at start of turn, keep battlefield
channel_two: how many runes each turn
channel_what_remains: rune deck empty, out of runes, all twelve
draw_for_turn: first player draws, skip draw, hold before draw
main_phase_unstructured: play cards after combat, second main phase, attack again, several attacks
only_turn_player_acts: on opponent's turn, their main phase, reaction out of nowhere, open state, any time
combat_any_cause: spell starts a fight, pulled in, forced combat
showdown_within_combat: difference between showdown and combat
empty_battlefield_showdown: walk into empty open battlefield, is it combat, attack, attacker, triggers
showdown_turns_into_combat: surprise defense, jump in, move in during their showdown at an empty battlefield
declare_end_of_turn: respond to passing the turn, react before they end
end_of_turn_effects: end of turn trigger, respond, react before turn ends
ending_heals_units: damaged and pump expires, dies at end of turn
this_turn_expires: wears off, falls off, lasts, how long, until end of turn, heal first
cleanup_after_item_leaves: die between spells, right away, before next chain item resolves
no_cleanup_mid_resolution: dies in the middle of a spell, between hits, first instance
newcomer_gains_designation: arrives late, joins, moved or played into combat, attacker or defender
absent_loses_designation: leaves combat, moved out, still attacker or defender, loses assault shield
cleanup_lethal_damage: when does it die, dead, lethal, same time, save after damage, pump in time
cleanup_loses_control: lose battlefield when last unit is gone, chain still resolving
cleanup_recalls_strays: gear left at battlefield goes home, stolen gear returns, wrong base
cleanup_removes_hidden: hidden facedown card when i lose or leave the battlefield, discarded, trashed
staged_combat_lapses: removed before combat starts, move trigger kills
cleanup_opens_combat: second combat, new showdown starts after the chain, wait
finalize_oldest_pending: cards played by an effect, order, who first, pending
resolves_immediately: respond, react, counter when a unit or gear is played, window, drops, uses the chain
priority_after_finalizing: who responds first, hold priority
respond_to_own_item: hold priority, own spell, two reactions in a row, back to back
all_passed_resolve: both pass, change my mind, too late, take back pass
newest_item_resolves: order, which resolves first, last in first out, in response, before it resolves, pump, save
empty_chain_passes_focus: chain ends, who goes next
priority_after_resolving: add to the chain after top one resolves, between, locked, whole chain, just drew
showdown_bars_abilities: use legend or ability during showdown, fight
showdown_begins: does a spell start a showdown, when is there a showdown
contester_gains_focus: who goes, plays, acts first in showdown, move in, attacker or defender
focus_passes_after_chain: two actions in a row, after my action resolves, whose go, again
trigger_chain_keeps_focus: after attack or defend triggers, initial chain, who has focus
all_passed_showdown_ends: both pass, passed, still play something, showdown over, go to damage
showdown_establishes_control: take empty battlefield, conquer, score, point, opponent's turn
showdown_conquers: point right away on moving in, when do i score an empty battlefield
played_when_complete: when is a card considered played
play_waits_for_resolution: card played by an effect waits, finishes first
as_you_play_choices: as you play me, choose, name
choose_optional_costs: decide to pay extra later, kicker, after seeing
valid_play_locations: where play unit, straight directly to a battlefield, from hand, contested, attacking, base
extra_play_locations: you may play me to an open or enemy battlefield
choose_modes: choose one, mode, option, when
choose_move_destination: declare where it moves, when, destination
valid_move_destination: spell moves a unit anywhere, battlefield to battlefield, same place
choose_objects_now: when declare, announce, pick targets, on cast or resolution
criteria_not_choice: all units, each, board wipe, sweep, area, aoe, played later, target
triggers_choose_later: unit's play effect without a target, still play the unit
chosen_is_targeted: choose means target, pick
targets_required: play with no target, nothing there, empty board, just to draw, for the other effect
target_right_zone: unit in base, legend, rune, trash, spell, what can it hit
unit_means_on_board: hit a unit in hand, champion zone, on the chain, facedown
spell_means_finalized: counter a unit, gear, ability, trigger, is it a spell
target_meets_restrictions: legal target, aim, hit, at a battlefield, in base, might or less, own unit, enemy
cannot_target_itself: counter itself, choose itself
what_is_target: does it target, count as choosing, deflect
concealed_not_target: card from hand or deck, chosen when
restriction_not_target: all units at a battlefield, targets the battlefield or the units
cost_not_target: killing, sacrificing as a cost, choose, target
automatic_not_target: all, every unit, wipe, doesn't choose, deflect, can't be chosen
only_option_still_target: only one unit, forced, still a target
others_choice_not_target: each player kills or picks their own, edict, deflect, target
must_not_target: must kill, must choose
group_legal_subset: total might or less, same location, some moved or pumped in response
optional_action_still_targets: may, need a target anyway
up_to_allows_zero: up to, any number, fewer, only one, zero, none, no targets
split_target_limit: how many targets for split damage
split_amounts_on_resolution: divide, split, spread damage, when decide amounts
split_each_gets_some: assign 0 to a target, split
choices_are_final: change, switch, pick a new target, redirect
mandatory_requirements: must choose me if able, taunt
other_choices_on_resolution: decide when it resolves, choose later
play_for_cost: play it for, alternative cost
ignore_part_of_cost: ignoring its energy cost, still pay power
ignored_cost_extras_apply: free, ignoring cost, still pay accelerate, repeat, deflect, additional, power
mandatory_cost_required: must kill, discard, sacrifice to play, without
deflect_is_mandatory: can't afford deflect, skip it
optional_cost_if_chosen: you may pay as an additional cost, if you paid
apply_cost_increases: costs more, tax
apply_discounts: cheaper, cost reduction, costs less, reduce, stack, free
discount_minimum_own: two discounts, minimum of 1, down to zero 0, free
discount_additional_costs: discount reduces repeat, accelerate, deflect
discounted_cost_counts_paid: additional cost reduced to 0, counts as paid
variable_discount_fixed: costs less for each, locked in, might of the unit
cost_not_below_zero: negative cost, refund, down to 0
add_while_paying: use seal, gold, rune while paying
pay_other_costs: respond to the cost, sacrifice, kill, discard as cost
replaced_payment_counts: unit killed as cost is saved, still paid
prevented_action_playable: can't be countered, can't move, play it anyway, legal but does nothing
check_timing: no action or reaction keyword, too slow
illegal_play_undone: illegal play, undo, can't pay
passives_switch_on: passive applies as soon as played, immediately
unit_enters_at_location: played into combat exhausted, still fights
chance_to_react: respond to a spell before it resolves
resolves_despite_targets: fizzle, whole spell, rest still happens, still draw
illegal_target_defined: target moved, bounced, flashed, pumped, gone in response, dodge, fizzle, miss
outside_restrictions_count: hidden spell's target moves to another battlefield
target_legal_again: moves away and back, still hit
returned_target_illegal: blink, banish and replay in response, dodge
illegal_target_untouched: fizzle, target gone, dies, leaves, still draw, still damage
ignored_or_negated: can't, rest of the spell, skipped
remaining_targets_affected: one of two targets removed, other still hit
no_effect_still_played: fizzled spell counts as played, triggers
partial_instruction: empty hand, discard then draw, only part, still get
null_information: source killed, removed, bounced in response to trigger, its might, still deals damage
look_back: killed unit's might or cost, last known, if it had
linked_instruction_ignored: its controller draws, target gone, still draw, second part
negated_link_continues: saved, replaced, didn't die, still draw
if_you_do_action: if you do, didn't happen, prevented
referent_read_on_execution: here, my might, moved away with trigger on chain, pump in response, checked when resolves
trigger_information_fixed: that battlefield, there, remembered, moved afterwards
passive_if_or_while: always on, continuous, while, alone, turns off, as soon as, uses the chain
passive_needs_board: passive works from base, trash, hand, facedown, after it dies, exhausted, stunned
cost_passive_any_zone: own discount from champion zone or trash
replacement_wording: would, instead, respond to the save, optional or forced, is it a trigger
entry_replacement: i enter ready, enters, counts as readying
replaced_never_happened: saved instead, counts as dying, death, killed, triggers
simultaneous_events: die at the same time, together
as_adds_action: as i am revealed, looked at
replacement_once_per_event: apply twice, loop, infinite
replacement_must_precede: save has to be in play, face up, before it dies
replacement_while_leaving: saver dies at the same time, still saves
optional_replacement: may instead, decline the save, keep it for later
replacement_order: two saves, both, which one is used, pick
simultaneous_replaced_separately: several units die at once, which is saved, choose, all
replacement_one_sequence: save all or one, board wipe
activated_defined: use ability several times a turn, no exhaust, repeatedly
activated_has_colon: is it activated or triggered, exhaust ability
activation_condition: use only while at a battlefield, only if
activated_uses_chain: respond to, counter a legend or gear ability
respond_to_ability: respond to equip, empower, legend ability
activation_timing: use legend, gear ability, equip on opponent's turn, as reaction, in response, speed, when
trigger_wording: at the end or start of turn, is it a trigger, the turn i play it
nth_time_simultaneous: first time each turn, second card, already happened before it was played
trigger_if_clause: condition checked when triggered, no longer true, if alone, changes in response
arriving_source_triggers: sees itself, counts itself, own play, second card
departing_source_misses: dies at the same time, together, sees the others die, still triggers
leave_trigger_remembers: when i leave the board
trigger_goes_on_chain: respond, react to trigger, effect, ability, immediate, uses the chain
optional_trigger: may, optional, have to, skip, decline, forced, mandatory
later_may_on_resolution: then you may, decide when
trigger_opening_cost: when pay for trigger, exhaust, spend, upfront, multiple times
triggers_any_time: trigger on opponent's turn, during showdown, while exhausted
order_own_triggers: order, sequence, stack my triggers, which first, both at once
triggers_in_turn_order: both players trigger, whose resolves first, mine or theirs
trigger_limit_reached: once each turn, again, second time
declined_trigger_unspent: skip it and use it later, once each turn
play_effect: when you play me, one time, enters, from trash, by an effect, again
play_effect_after_entry: counter or respond to play effect, unit already in play, kill it first
targeting_effect_timing: when you choose, targeted, triggers before spell resolves, even if countered
choose_means_target: when you choose me, ability, equip, area spell
conquer_effect_sources: when i conquer, must be there, survive, trigger
unit_conquer_trigger: when i conquer, in base, died, left
player_conquer_trigger: when you conquer, legend, gear, each battlefield
conquer_triggers_without_point: conquer effect with no point, at 7, draw instead
hold_effect_sources: when i hold, when you hold, trigger
unit_hold_trigger: when i hold, in base
attack_trigger_timing: when i attack, empty battlefield, joins late, moved in, triggers
attack_trigger_once: attack trigger again, twice, leave and come back
attack_condition_missed: attacks alone, becomes alone later
defend_trigger_timing: when i defend, played, flipped or moved in, triggers
defend_trigger_once: defend trigger again, per unit, twice
activate_named_triggers: activate conquer effects, hold effects, extra time
trigger_needs_board: wasn't in play yet, played afterwards, retroactive, from hand
trigger_names_zone: triggers from trash, comes back, discarded
reflexive_n_times: do this twice, times, separate, same target
reflexive_is_pending: do this, respond between, separate chain item
delayed_trigger: at end of turn, when it dies this turn, later
then_banish_replacement: then recycle it, then banish it, countered
delayed_passive: this turn, units played later, until i leave the board
delayed_only_in_window: next spell, next unit, this turn, wasted, used up
delayed_outlives_source: later this turn, source dies, leaves, still happens
linked_only_own_objects: banished with this, other copy
ability_targets_chosen: when choose target for trigger or ability
activation_needs_options: activate ability with no target, just to exhaust
trigger_without_targets: trigger with no legal target
trigger_must_choose: forced, have to target my own unit, only target, mandatory
decline_trigger_cost: refuse to pay deflect for a trigger
react_to_ability: respond to ability, kill source, stop it
ability_resolves: source killed, ability still resolves
limited_not_at_will: discard, recycle, exhaust, kill my own whenever i want, voluntarily
when_you_means_responsible: when you kill, move, stun, recycle, opponent does it, who counts
done_with_object: kill with a spell, with an ability, with me
draw_defined: put into hand counts as drawing
draw_past_deck: draw more than is left, last card
already_exhausted: exhaust an exhausted unit
exhaust_cost_needs_ready: already exhausted, use ability twice, again, same turn, once per turn
ready_defined: ready something, rune, gear, legend, move again
already_ready: ready a ready unit, trigger
recycle_defined: bottom of deck, recycle means
recycle_to_owner: recycle opponent's card, whose deck
recycle_cost_in_full: not enough cards in trash to recycle, cost
recycle_random_order: order on the bottom
zero_damage_not_dealt: 0 damage counts as dealt
effect_is_source: damage from a spell, who deals it
ability_and_its_source: ability damage counts as unit's damage
unit_deals_not_spell: units fight, deal damage to each other, spell damage, bonus, combat damage, source
combat_damage_source: combat damage counts as spell or ability, bonus
for_each_one_instance: for each, one hit or several
any_clearing_heals: heal removes debuff, minus might
play_by_effect: play from trash, deck, banishment by an effect, timing, pay
effect_play_normal_steps: played by an effect, where, accelerate, play effect triggers, counts as played
nothing_to_play: no unit among the cards, whiff
play_trigger_on_resolution: when you play a spell, card, trigger before or after it resolves
countered_no_play_trigger: countered, defied spell still triggers, counts as played
played_means_finalized: cards played this turn, count, countered
next_card_played: next spell, next unit you play
facedown_properties: facedown gear or unit works, active, counts, holds battlefield
facedown_revealed_leaving: show hidden card at end of game, when trashed or returned
discard_defined: discard, counts as, burn, mill
discarder_chooses: who picks the discard, random
discard_triggers_after: when you discard, once or for each
discard_cost_in_full: discard as a cost with empty hand
discard_as_many: empty hand, no cards, discard, still draw
stun_defined: stun exhausts, what does stun do
already_stunned: stun twice, again, trigger
stun_wears_off: how long stun lasts, next turn
stunned_deals_nothing: stunned unit still moves, triggers, abilities, holds, conquers, deals damage
stunned_keeps_might: kill stunned unit, full might
reveal_defined: look versus reveal, top of deck, draw
revealed_stays_put: revealed card still in deck or hand
showing_not_revealing: show my hand voluntarily
countered_does_nothing: counter, defy, stops, goes to trash
countered_to_trash: where countered spell goes
counter_no_refund: countered, runes back, refund, cost still paid
no_refund_additional: countered, sacrificed unit, repeat, deflect back
already_buffed: buff again, twice
multiple_buffs_allowed: any number of buffs
buffed_can_be_chosen: choose an already buffed unit, when you buff
banish_not_kill: banish counts as dying, deathknell
kill_defined: bounce, recall, return to hand counts as dying, sacrifice, gear dies
active_kill: kill ignores might, shield, prevention, is it damage
kill_instruction_credited: kill spell counts, with a spell
damage_kill_credited: kill with a spell, damage finishes, who killed, counts as kill
combat_kill_credited: killed in combat, who killed it
add_resolves_at_once: respond to seal, gold, rune, adding energy or power, counter
add_keeps_priority: seal or rune passes focus, priority
channel_stipulations: channel exhausted, use that rune, recycle it
channel_as_many: can't channel, no runes left, draw instead
looking_no_burn_out: look, reveal top cards, fewer left in deck
burn_out_steps: run out of cards, empty deck, lose, mill, reshuffle, opponent gains point
burn_out_again: no deck and no trash
double_fixed_amount: doubled might, later pump
double_damage: double damage, twice as much
swap_by_difference: swap, switch might, buffs, equipment, afterwards
swap_might_is_giving: swap counts as giving minus might
attach_order_irrelevant: how many equipment on one unit, several, two swords, limit
reattach_detaches: move equipment to another unit
attach_not_move: equip a unit at a battlefield from base, counts as move
attach_keeps_state: equip an exhausted unit, exhausts
detach_when_instructed: take off, unequip, remove equipment at will
detached_gear_recalled: equipment falls off at battlefield, goes home
predict_several: scry, reorder, top or bottom
prevent_defined: prevention against kill effects, minus might, barrier
prevent_reduces_damage: block, absorb, prevent next damage, second hit
prevent_wears_down: leftover prevention, barrier
prevented_not_dealt: prevented damage counts as taking damage, triggers
prevent_raises_lethal: assign extra to get through barrier
replace_defined: replace battlefield with token, keeps control, scored
burn_defined: mill, burn counts as discard
burn_past_deck: burn with too few cards
cannot_empower_twice: empower again, already empowered
becoming_empowered_event: when i become empowered
disempower_needs_empowered: disempower as cost, not empowered
skip_defined: skip draw, phase
may_decline_to_pay: unless they pay, refuse, forced to pay
what_is_move: counts as a move, swap, spell, played, move trigger
zone_change_not_move: playing to a battlefield, bounce counts as moving
move_no_chain: respond, react to a move, stop it
teammate_battlefield_closed: move to my partner's battlefield
move_by_effect: spell moves exhausted unit, without ganking, exhausts
recall_no_move_triggers: sent home, recalled, counts as move, trigger
recall_ignores_move_bans: can't move to base, still recalled, sent back
recall_keeps_state: recalled, saved, keeps buff, gear, damage, exhausted
combat_begins: another combat during this one, two at once
turn_player_picks_combat: two showdowns, combats, which first
start_of_combat_effects: when combat starts, when a showdown begins
attacker_defined: who is attacking, defending, pulled, dragged enemy in, on my turn
focus_stays_in_combat: who acts first once it becomes a combat
designations_given: counts as attacking, defending, outside combat, spell
combat_trigger_order: attack trigger and defend trigger, whose resolves first, initial chain
damage_needs_both_sides: all attackers or defenders gone, removed, leave, does combat still happen
combat_uses_current_might: pumped or shrunk before damage, how much does it hit for
sum_attacker_might: exhausted units deal damage, add up, total
sum_defender_might: exhausted defender hits back, blocks
assign_combat_damage: who assigns damage, picks which dies
combat_damage_simultaneous: hit back, strike first, both die, trade
lethal_before_next: split, spread, divide, distribute combat damage among several, who picks
no_overassignment: overkill, excess, extra damage on one unit
modifiers_apply_to_assignment: doubled or prevented combat damage, assign
conflicting_assignment: both tank and backline
immune_unit_skipped: doesn't take damage, can't be dealt damage, tank, soak
no_window_after_damage: react, flip, play after combat damage, before units die, too late
combat_heals_units: heal after combat, before deathknell, everywhere, base
attackers_recalled: both sides survive, tie, nobody dies, stunned, sent home, who keeps battlefield
chain_before_result: deathknell in combat before conquer
combat_won: counts as winning combat, enemy leaves
combat_no_result: tie or both die, counts as winning or losing
combat_restaged: deathknell tokens appear, second combat
empty_becomes_uncontrolled: everything dies, both wiped, trade, who gets battlefield
combat_removes_hidden: lose the fight, hidden card
combat_conquers: win fight, conquer, point
defender_can_conquer: win as defender, score on opponent's turn
designations_removed: assault or shield wears off after combat, dies, still on during conquer
this_combat_expires: this combat, lasts
scoring_not_points: can't score, can't gain points, still conquer
score_points_wording: score 1 point, counts as scoring
conquer_defined: is it a conquer, point for defending, retake, take back, opponent's turn
hold_defined: hold, keep, start of turn point
score_once_per_turn: same battlefield twice, again, hold then conquer, retake, another point
score_gains_point: point before or after conquer trigger
final_point_other_sources: at 7, win by holding, by effect, game
final_point_or_draw: at 7, 6, conquer one or both battlefields to win, draw instead, game
score_triggers_once: conquer trigger again after retaking, already scored
win_at_cleanup: win immediately, right away, respond
layers_repeat: mighty gives keywords, keeps itself, loop
copy_replaces_traits: copy, clone, reflection gets text, cost, might, play effect
copyable_traits: copy of a copy, token, printed
modifications_not_copied: copy gets buffs, gear, damage, pump
trait_layer: base might becomes, set, then buffs on top
ability_layer: loses abilities, gains keywords, silence
snapshot: minimum of 1, debuff, shrink, minus, then pump or buff afterwards, math, what might, later
increases_then_decreases: order of plus and minus might, math
duel_setup: battlefield random or chosen
duel_first_turn: going first or second, on the draw, extra rune, first turn
match_setup: best of three, reuse battlefield, next game
skirmish_first_turn: three player, multiplayer, first draw
team_victory_score: 2v2 how many points
play_on_teammate_turn: 2v2 partner's turn, help
control_not_shared: 2v2 partner's battlefield, units
teammate_is_friendly: 2v2 partner's units friendly
team_final_conquer: 2v2 last point
removal_of_player: player concedes or leaves multiplayer, their battlefield
buffed_defined: counts as buffed, plus might this turn, pump
spend_buff: cash, spend, use up a buff
spend_own_buffs: spend enemy's buff
one_buff_limit: two buffs, stack, second, more than one
buff_gives_might: buff permanent, stays, is plus might a buff
buffs_lost_leaving: buff after dying or bounce
is_mighty: what is mighty, 5 or more
becomes_mighty: reaches 5, played already mighty, assault, pump, again
mighty_current_might: mighty with buff, assault, shield, gear
mighty_printed_might: mighty in trash or hand
bonus_damage_sums: two bonus damage sources stack
bonus_per_deal: extra damage each hit, instance, target
bonus_each_target: bonus damage on all units, area
bonus_split_total: bonus damage with split
no_damage_no_bonus: bonus on a spell that deals no damage, minus might, kill
attached_rules_text_inactive: re equip, move, shift equipment to another unit, unequip
attached_effect_text: equipment's trigger or keyword, wearer
attached_might_bonus: equipment might counts, sword, wearing
attached_still_on_board: equipped gear counts as gear i control
attached_targetable: destroy, kill, bounce equipped gear
attached_control_separate: steal a unit wearing equipment, who keeps gear, take control
attachments_follow: equipment moves with unit, recalled
attachments_exhaust_separately: equipment exhausted with unit
bearer_leaves_detaches: equipped unit dies, bounced, where equipment goes
inactive_abilities_dormant: temporary or other printed text while attached
dependent_trigger_persists: loses level or empowered in response
xp_gained_and_spent: xp stays between turns, resets, keep
xp_unlimited: xp cap, maximum
additional_turn: extra turn, another turn, hold again
friendly_defined: himself, herself, itself, counts as friendly, own
alone_defined: alone, lone, solo, only unit
one_on_one: one on one, duel, each alone
in_combat_defined: in combat, dies in combat, during showdown before damage
tie_defined: what is a tie, recall all
choices_that_stay: stolen spell, repeat, change
remake_all_choices: steal, redirect spell, new targets
new_targets_trigger: redirected spell triggers when chosen
new_choices_free: redirect onto deflect, pay
untargetable_not_legal: can't be chosen, hexproof, immune
becomes_untargetable: can't be chosen in response, fizzle
naming_defined: name a card, spell, tag
cannot_name_token: name a token
ignore_ability: ignore deflect, tank
granted_keyword_indefinite: given keyword permanent, how long
accelerate_own_domain: which colour rune for accelerate
accelerate_paid_on_play: pay accelerate later, afterwards, from an effect
accelerate_not_readying: accelerate counts as readying
action_in_showdowns: action on opponent's turn, in their showdown
action_ability: ability with action, in showdown, in response
action_only_timing: action unit, where
assault_adds_might: assault makes it tougher, survive, counts as might
assault_needs_designation: assault when defending, empty battlefield, outside combat, spells
assault_sums: assault twice, stacks, adds
deathknell_needs_death: deathknell on bounce, banish, sacrifice, discard
deathknell_death_replaced: saved, recalled, still get deathknell
deathknell_before_trash: deathknell timing, respond, order
deathknell_remembers: deathknell location, alone, might when it died
deathknell_each_triggers: deathknell twice, additional time
deflect_costs_power: pay deflect twice, each time, own spells, abilities, triggers, tax
deflect_any_domain: which rune for deflect, energy or power
deflect_sums: deflect twice, stacks
ganking_no_extra_move: ganking while exhausted, free move, after conquering
hidden_defined: hide and flip same turn, right away, cost, free, where, when
hiding_not_playing: hiding counts as playing, legion, trigger, respond
hiding_no_chain: respond to hiding
facedown_play_chains: counter, defy, respond to card played from facedown, counts as played
hidden_permanent_there: hidden unit or gear enters where
hidden_gear_there: flipped gear stays at battlefield or goes to base
hidden_spell_targets: facedown hidden spell hits other battlefield, base, elsewhere, anywhere, only here
hidden_play_effect_targets: flipped hidden unit's effect, other battlefield, base
hidden_plays_unit_there: hidden spell makes token, where
hidden_rest_unrestricted: hidden card affects other battlefield without targeting
hidden_played_normally: hidden card from hand, hard cast, without hiding, speed
facedown_lacks_hidden: facedown counts as card with hidden
hidden_gains_reaction: flip in response, opponent's turn, showdown elsewhere, before it is lost
legion_defined: legion first card of the turn, played before
legion_counts_finalized: turn on legion, countered, token, hidden, itself, another card
reaction_includes_action: reaction as an action, start a chain, on my own turn
reaction_card: play reaction in response, any time, opponent's turn
reaction_unit_locations: reaction unit to a battlefield i'm attacking
shield_adds_might: shield deals more damage, absorbs, counts as might
shield_needs_designation: shield against spells, attacking, outside combat
shield_sums: shield twice, stacks
tank_assigned_first: skip the tank, hit first, stunned tank
tank_only_assignment: tank against spells, abilities
several_tanks: two tanks, which first
temporary_kills: temporary sprite dies before hold, scoring, respond, save
temporary_trigger: temporary on enemy unit, whose turn, when dies
vision_each_triggers: vision twice, two cards, tokens
equip_keyword: equip speed, costs, play then equip, same turn
equip_targets: equip counts as choosing, respond
equip_own_unit: equip enemy unit, at a battlefield, token
quick_draw_attaches: quickdraw pay equip cost, free, in combat, already on board
repeat_paid_once: repeat more than once, three times
repeat_executes_again: repeat twice, respond between, counter both
repeat_same_resolution: respond or die between repeats
repeat_choices_upfront: choose both targets up front, see the first, then decide
repeat_choices_may_differ: repeat same or different target, mode
repeat_played_once: repeat counts as two spells, triggers twice
weaponmaster_attaches: weaponmaster take from another unit, from hand, free
weaponmaster_nothing_to_reduce: weaponmaster energy cost
weaponmaster_idle_on_board: weaponmaster later, each turn
ambush_defined: ambush to base, empty battlefield, attacking, in response
ambush_needs_units: ambush after my last unit is gone
hunt_gains_xp: hunt on conquer and hold, each unit
level_active: level spends xp, threshold
level_lost: spend xp, lose level, drops below
unique_one_copy: unique, how many copies
backline_assigned_last: backline alone, spells, protected
empower_only_once: empower again, speed, exhausts
empowered_active: empowered lasts, permanent, wears off, next turn
flow_from_trash: flashback, play from trash, discarded, same turn
flow_banishes: flow countered, where it goes, again
flow_same_timing: flow as reaction, speed
flow_replaces_cost: flow cost, discount, printed
deploy_defined: deploy gear, bomb, holds, contests, conquers
disarm_lowers_might: disarm when defending, minimum, target
show_off_defined: show off, reveal from hand, optional
show_off_snapshot: shown unit dies or changes in response
"""
WORDS = dict(line.split(": ") for line in _TABLE.strip().splitlines())
