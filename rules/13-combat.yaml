topic: Combat
sections:
  - key: combat
    numbers: {"1.5": "461", "1.4": "459", "1.3": "454", "1.2": "437", "1.1": "433"}
    title: Combat
    summary: Combat is staged where two opposing players have units, and opens at a cleanup once the chain is empty.
    rules:
      - key: combat_begins
        numbers: {"1.5": "462", "1.4": "460", "1.3": "455", "1.2": "438", "1.1": "434"}
        says: A staged combat begins in a cleanup when the chain is empty and nothing is going on at another battlefield.
      - key: showdown_becomes_combat
        numbers: {"1.5": "462.1", "1.4": "460.1", "1.3": "455.1"}
        says: A showdown already going on at that battlefield becomes the combat's showdown.
      - key: combat_staged
        numbers: {"1.5": "463", "1.4": "461", "1.3": "456", "1.2": "439", "1.1": "435"}
        says: A combat is staged while opposing units share a battlefield and it has not yet begun.
      - key: turn_player_picks_combat
        numbers: {"1.5": "463.1", "1.4": "461.1", "1.3": "456.1", "1.2": "439.1", "1.1": "435.1"}
        says: With several combats staged, the Turn Player chooses which comes first.
      - key: unstaged_combat_dropped
        numbers: {"1.5": "463.2", "1.4": "461.2", "1.3": "456.2", "1.2": "439.2", "1.1": "435.2"}
        says: A combat that stops being staged before it begins never happens.
      - key: staged_opens_as_combat
        numbers: {"1.5": "463.3", "1.4": "461.3", "1.3": "456.3"}
        says: Where both a showdown and a combat are staged, the showdown opens as a combat showdown.
      - key: combat_two_players
        numbers: {"1.5": "464", "1.4": "462", "1.3": "457", "1.2": "440", "1.1": "436"}
        says: A combat is always between exactly two players.
      - key: cannot_move_into_combat
        numbers: {"1.5": "464.1", "1.4": "462.1", "1.3": "457.1", "1.2": "440.1", "1.1": "436.1"}
        says: A player outside a staged or ongoing combat cannot move units to its battlefield.
      - key: cannot_play_into_combat
        numbers: {"1.5": "464.2", "1.4": "462.2", "1.3": "457.2", "1.2": "440.2", "1.1": "436.2"}
        says: A player outside a staged or ongoing combat cannot play units to its battlefield.
      - key: redirected_to_base
        numbers: {"1.5": "464.2.a", "1.4": "462.2.a", "1.3": "457.2.a", "1.2": "440.2.a", "1.1": "436.2.a"}
        says: A unit that an effect would play into other players' combat enters its controller's base instead.
      - key: here_becomes_base
        numbers: {"1.5": "464.2.b", "1.4": "462.2.b", "1.3": "457.2.b", "1.2": "440.2.b", "1.1": "436.2.b"}
        says: For the rest of that effect "here" means the base, and whatever no longer fits is mistargeted.
      - key: no_three_way_combat
        numbers: {"1.5": "464.3", "1.4": "462.3", "1.3": "457.3", "1.2": "440.3", "1.1": "436.3"}
        says: No choice is allowed that would put three players in one combat.

  - key: steps_of_combat
    numbers: {"1.5": "465", "1.4": "463", "1.3": "458", "1.2": "441", "1.1": "437"}
    title: The Steps of Combat
    summary: A combat is a showdown, then damage assigned and dealt at once, then healing, recalls, the result and control.
    rules:
      - key: combat_showdown_step
        numbers: {"1.5": "466", "1.4": "464", "1.3": "459", "1.2": "442", "1.1": "438"}
        says: The first step of a combat is its showdown.
      - key: combat_opens
        numbers: {"1.5": "466.1", "1.4": "464.1", "1.3": "459.1"}
        says: A combat opens either with a new showdown or inside one already going on at its battlefield.
      - key: combat_opening_tasks
        numbers: {"1.5": "466.2", "1.4": "464.2", "1.3": "459.2", "1.2": "442.1", "1.1": "438.1"}
        says: An opening combat starts a combat showdown, or turns the present showdown into one.
      - key: start_of_combat_effects
        numbers: {"1.5": "466.2.b", "1.4": "464.2.b"}
        says: Start-of-combat effects come first, along with start-of-showdown effects if the showdown is new.
      - key: establish_roles
        numbers: {"1.5": "466.2.c", "1.4": "464.2.c", "1.3": "459.2.b", "1.2": "442.1.a", "1.1": "438.1.a"}
        says: Next it is settled who attacks and who defends.
      - key: attacker_defined
        numbers: {"1.5": "466.2.c.1", "1.4": "464.2.c.1", "1.3": "459.2.b.1", "1.2": "442.1.a.1", "1.1": "438.1.a.1"}
        says: The player who contested the battlefield is the attacker.
      - key: attacker_gains_focus
        numbers: {"1.5": "466.2.c.1.a", "1.4": "464.2.c.1.a", "1.3": "459.2.b.1.a", "1.2": "442.1.a.1.a", "1.1": "438.1.a.1.a"}
        says: The attacker has focus first in a showdown that opens with the combat.
      - key: focus_stays_in_combat
        numbers: {"1.5": "466.2.c.1.b", "1.4": "464.2.c.1.b"}
        says: When a showdown turns into a combat, focus stays with whoever has it.
      - key: defender_defined
        numbers: {"1.5": "466.2.c.2", "1.4": "464.2.c.2", "1.3": "459.2.b.2", "1.2": "442.1.a.2", "1.1": "438.1.a.2"}
        says: The player who did not contest the battlefield is the defender.
      - key: designations_given
        numbers: {"1.5": "466.2.c.3", "1.4": "464.2.c.3", "1.3": "459.2.b.4", "1.2": "442.1.a.4", "1.1": "438.1.a.4"}
        says: Both players, and their units at the battlefield, become attackers or defenders as the combat opens.
      - key: late_unit_designated
        numbers: {"1.5": "466.2.c.3.a", "1.4": "464.2.c.3.a", "1.3": "459.2.b.3.a", "1.2": "442.1.a.3.a", "1.1": "438.1.a.3.a"}
        says: A unit that arrives later becomes an attacker or defender in the next cleanup.
      - key: combat_chain
        numbers: {"1.5": "466.2.d", "1.4": "464.2.e", "1.3": "459.2.d", "1.2": "442.1.b", "1.1": "438.1.b"}
        says: Triggers from attacking and defending go on the combat's first chain.
      - key: combat_trigger_order
        numbers: {"1.5": "466.2.d.1", "1.4": "464.2.e.1", "1.3": "459.2.d.1", "1.2": "442.1.b.1", "1.1": "438.1.b.1"}
        says: The attacker's triggers go on the chain first and the defender's last, so the defender's resolve first.
      - key: combat_chain_closes
        numbers: {"1.5": "466.2.e", "1.4": "464.2.f", "1.3": "459.2.e", "1.2": "442.1.c", "1.1": "438.1.c"}
        says: The turn is closed if the opening of combat put anything on the chain.
      - key: no_combat_chain
        numbers: {"1.5": "466.2.e.1", "1.4": "464.2.f.1", "1.3": "459.2.e.1", "1.2": "442.1.c.1", "1.1": "438.1.c.1"}
        says: With no such triggers, the showdown goes on with the turn open.
      - key: combat_showdown_proceeds
        numbers: {"1.5": "466.2.f", "1.4": "464.2.g", "1.3": "459.2.f", "1.2": "442.1.d", "1.1": "438.1.d"}
        says: From there the showdown and its chains are played as usual.
      - key: combat_damage_step
        numbers: {"1.5": "467", "1.4": "465", "1.3": "460", "1.2": "443", "1.1": "439"}
        says: The second step of a combat is damage.
      - key: damage_needs_both_sides
        numbers: {"1.5": "467.1", "1.4": "465.1", "1.3": "460.1", "1.2": "443.1.a.1", "1.1": "439.1.a.1"}
        says: There is combat damage only if both sides still have units there.
      - key: combat_uses_current_might
        numbers: {"1.5": "467.2", "1.4": "465.2", "1.3": "460.2", "1.2": "443.1", "1.1": "439.1"}
        says: Combat damage uses each unit's Might as it is when the showdown closes.
      - key: sum_attacker_might
        numbers: {"1.5": "467.2.a", "1.4": "465.2.a", "1.3": "460.2.a", "1.2": "443.1.b", "1.1": "439.1.b"}
        says: The attacker's damage is the total Might of the attacking units.
      - key: sum_defender_might
        numbers: {"1.5": "467.2.b", "1.4": "465.2.b", "1.3": "460.2.b", "1.2": "443.1.c", "1.1": "439.1.c"}
        says: The defender's damage is the total Might of the defending units.
      - key: assign_combat_damage
        numbers: {"1.5": "467.2.c", "1.4": "465.2.c", "1.3": "460.2.c", "1.2": "443.1.d", "1.1": "439.1.d"}
        says: Each side shares its damage out among the opposing units, the attacker first.
      - key: assigning_not_dealing
        numbers: {"1.5": "467.2.c.1", "1.4": "465.2.c.1", "1.3": "460.2.c.1", "1.2": "443.1.d.1", "1.1": "439.1.d.1"}
        says: Assigning damage does not yet deal it.
      - key: combat_damage_simultaneous
        numbers: {"1.5": "467.2.c.1.a", "1.4": "465.2.c.1.a", "1.3": "460.2.c.1.a", "1.2": "443.1.d.1.a", "1.1": "439.1.d.1.a"}
        says: Both sides' damage is dealt at the same moment, once all is assigned.
      - key: assignment_order_effects
        numbers: {"1.5": "467.2.c.2", "1.4": "465.2.c.2", "1.3": "460.2.c.2", "1.2": "443.1.d.2", "1.1": "439.1.d.2"}
        says: Abilities can dictate the order in which units are assigned damage.
        see: [tank, backline]
      - key: lethal_before_next
        numbers: {"1.5": "467.2.c.3", "1.4": "465.2.c.3", "1.3": "460.2.c.3", "1.2": "443.1.d.3", "1.1": "439.1.d.3"}
        says: One unit has to be assigned lethal damage before the next gets any.
      - key: no_overassignment
        numbers: {"1.5": "467.2.c.4", "1.4": "465.2.c.4", "1.3": "460.2.c.4", "1.2": "443.1.d.4", "1.1": "439.1.d.4"}
        says: A unit may be assigned more than lethal damage only when no other unit is left to take it.
      - key: minimum_when_amplified
        numbers: {"1.5": "467.2.c.4.a", "1.4": "465.2.c.4.a"}
        says: When damage to a unit is increased, it is assigned the least that comes out lethal.
      - key: modifiers_apply_to_assignment
        numbers: {"1.5": "467.2.c.5", "1.4": "465.2.c.5"}
        says: Prevention, doubling and the like are worked in as combat damage is assigned, and not again when it is dealt.
      - key: obey_assignment_rules
        numbers: {"1.5": "467.2.c.6", "1.4": "465.2.c.6", "1.3": "460.2.c.5", "1.2": "443.1.d.5", "1.1": "439.1.d.5"}
        says: Every requirement and restriction on assigning damage has to be obeyed where possible.
      - key: equal_priority_any_order
        numbers: {"1.5": "467.2.c.7", "1.4": "465.2.c.7", "1.3": "460.2.c.6", "1.2": "443.1.d.6", "1.1": "439.1.d.6"}
        says: Units with the same claim to be assigned damage can be taken in any order.
      - key: conflicting_assignment
        numbers: {"1.5": "467.2.c.8", "1.4": "465.2.c.8", "1.3": "460.2.c.7", "1.2": "443.1.d.7", "1.1": "439.1.d.7"}
        says: For a unit that has to be both first and last, the assigning player picks one of the two.
      - key: conflicts_each_unit
        numbers: {"1.5": "467.2.c.9", "1.4": "465.2.c.9", "1.3": "460.2.c.8", "1.2": "443.1.d.8", "1.1": "439.1.d.8"}
        says: That pick is made separately for each such unit.
      - key: immune_unit_skipped
        numbers: {"1.5": "467.2.c.10", "1.4": "465.2.c.10", "1.3": "460.2.c.9", "1.2": "443.1.d.9", "1.1": "439.1.d.9"}
        says: A unit that cannot be dealt damage never has lethal damage, and need not be assigned any.
      - key: deal_combat_damage
        numbers: {"1.5": "467.2.d", "1.4": "465.2.d", "1.3": "460.2.d", "1.2": "443.1.e", "1.1": "439.1.e"}
        says: Each unit is dealt the damage that was assigned to it.
      - key: no_window_after_damage
        numbers: {"1.5": "467.3", "1.4": "465.3", "1.3": "460.3"}
        says: Nothing on the chain is handled between combat damage and the Combat Cleanup.
      - key: resolution_step
        numbers: {"1.5": "468", "1.4": "466", "1.3": "461", "1.2": "444", "1.1": "440"}
        says: The third step of a combat clears up and settles the result and control.
      - key: combat_cleanup
        numbers: {"1.5": "468.1", "1.4": "466.1", "1.3": "461.1", "1.2": "444.1", "1.1": "440.1"}
        says: A Combat Cleanup follows the damage.
      - key: combat_cleanup_special
        numbers: {"1.5": "468.1.a", "1.4": "466.1.a", "1.3": "461.1.a", "1.2": "444.1.a", "1.1": "440.1.a"}
        says: The Combat Cleanup is a special cleanup that adds healing and a recall after the deaths.
      - key: combat_heals_units
        numbers: {"1.5": "468.1.a.1", "1.4": "466.1.a.1", "1.3": "461.1.a.1", "1.2": "444.1.a.1", "1.1": "440.1.a.1"}
        says: After the deaths in a Combat Cleanup, every unit on the board heals.
      - key: attackers_recalled
        numbers: {"1.5": "468.1.a.2", "1.4": "466.1.a.2", "1.3": "461.1.a.2", "1.2": "444.1.a.2", "1.1": "440.1.a.2"}
        says: If any defender survives, the surviving attackers are recalled.
      - key: chain_before_result
        numbers: {"1.5": "468.2", "1.4": "466.2", "1.3": "461.2"}
        says: Triggers from combat damage and the Combat Cleanup resolve before the result is decided.
      - key: combat_result
        numbers: {"1.5": "468.3", "1.4": "466.3", "1.3": "461.3"}
        says: The result of a combat depends on who still has units there.
      - key: combat_won
        numbers: {"1.5": "468.3.a", "1.4": "466.3.a", "1.3": "461.3.a"}
        says: The attacker or defender wins the combat by being the only one with units left there.
      - key: combat_lost
        numbers: {"1.5": "468.3.b", "1.4": "466.3.b", "1.3": "461.3.b"}
        says: The attacker or defender loses the combat by being the only one with no units left there.
      - key: units_share_result
        numbers: {"1.5": "468.3.c", "1.4": "466.3.c", "1.3": "461.3.c"}
        says: Units at the battlefield win or lose along with their controller.
      - key: combat_no_result
        numbers: {"1.5": "468.3.d", "1.4": "466.3.d", "1.3": "461.3.d"}
        says: Nobody wins or loses if the attackers were recalled, or if both sides or neither have units there.
      - key: combat_restaged
        numbers: {"1.5": "468.3.d.1", "1.4": "466.3.d.1", "1.3": "461.3.d.1"}
        says: If both sides still have units there, a new showdown and combat are staged.
      - key: chain_before_control
        numbers: {"1.5": "468.4", "1.4": "466.4", "1.3": "461.4"}
        says: Triggers from winning or losing resolve before control is settled.
      - key: combat_establishes_control
        numbers: {"1.5": "468.5", "1.4": "466.5", "1.3": "461.5", "1.2": "444.2", "1.1": "440.2"}
        says: Unless more is staged there, the player with units left takes control of the battlefield.
      - key: combat_clears_contested
        numbers: {"1.5": "468.5.a", "1.4": "466.5.a", "1.3": "461.5.a", "1.2": "444.2.a", "1.1": "440.1.b"}
        says: The battlefield stops being contested.
      - key: empty_becomes_uncontrolled
        numbers: {"1.5": "468.5.b", "1.4": "466.5.b", "1.3": "461.5.b", "1.2": "444.2.d"}
        says: A battlefield with no units left after combat has no controller.
      - key: combat_removes_hidden
        numbers: {"1.5": "468.5.c", "1.4": "466.5.c", "1.3": "461.5.c"}
        says: Hidden cards there are removed unless their player controls the battlefield.
      - key: combat_conquers
        numbers: {"1.5": "468.5.d", "1.4": "466.5.d", "1.3": "461.5.d", "1.2": "444.2.b", "1.1": "440.2.a"}
        says: Taking control after combat is a conquer, unless that player already scored the battlefield this turn.
      - key: defender_can_conquer
        numbers: {"1.5": "468.5.e", "1.4": "466.5.e", "1.3": "461.5.e", "1.2": "444.2.c", "1.1": "440.2.b"}
        says: The player who takes control need not be the one who attacked.
      - key: chain_before_combat_ends
        numbers: {"1.5": "468.6", "1.4": "466.6", "1.3": "461.6"}
        says: Triggers from taking control resolve before the combat ends.
      - key: combat_ends
        numbers: {"1.5": "468.7", "1.4": "466.7", "1.3": "461.7"}
        says: The combat is then over.
      - key: designations_removed
        numbers: {"1.5": "468.7.a", "1.4": "466.7.a", "1.3": "461.7.a", "1.2": "444.1.a.3", "1.1": "440.1.a.3"}
        says: Units and players stop being attackers and defenders as the combat ends.
      - key: end_of_combat_effects
        numbers: {"1.5": "468.7.b", "1.4": "466.7.b"}
        says: Effects set for the end of combat happen as it ends.
      - key: this_combat_expires
        numbers: {"1.5": "468.7.c", "1.4": "466.7.c", "1.3": "461.7.b"}
        says: Every "this combat" effect ends at the same moment.
