topic: Additional rules
sections:
  - key: additional_rules
    numbers: {"1.5": "700", "1.4": "700", "1.3": "700", "1.2": "700", "1.1": "700"}
    title: Additional Rules
    summary: Buffs, Bonus Damage, attachment, XP, extra turns, counters and other mechanics that cards bring in.
    nothing_to_run: A heading over rules 701 to 767.
    rules: []

  - key: buffs
    numbers: {"1.5": "701", "1.4": "701", "1.3": "701", "1.2": "701", "1.1": "701"}
    title: Buffs
    summary: A buff is a counter worth +1 Might; a unit has at most one, and its controller can spend it.
    rules:
      - key: buff_is_counter
        numbers: {"1.5": "702", "1.4": "702", "1.3": "702", "1.2": "702", "1.1": "702"}
        says: A buff is a counter on a unit.
      - key: buffs_added_or_spent
        numbers: {"1.5": "702.2", "1.4": "702.2", "1.3": "702.2", "1.2": "702.2", "1.1": "702.2"}
        says: Buffs are put on units and can be spent from them.
      - key: buffed_defined
        numbers: {"1.5": "702.2.a", "1.4": "702.2.a", "1.3": "702.2.a", "1.2": "702.2.a", "1.1": "702.2.a"}
        says: A unit is buffed for as long as it has a buff.
      - key: spend_buff
        numbers: {"1.5": "702.2.b", "1.4": "702.2.b", "1.3": "702.2.b", "1.2": "702.2.b", "1.1": "702.2.b"}
        says: To spend a buff is to take one buff counter off a unit.
      - key: spend_needs_buff
        numbers: {"1.5": "702.2.b.1", "1.4": "702.2.b.1", "1.3": "702.2.b.1", "1.2": "702.2.b.1", "1.1": "702.2.b.1"}
        says: A unit without a buff has none to spend.
      - key: spend_own_buffs
        numbers: {"1.5": "702.2.b.2", "1.4": "702.2.b.2", "1.3": "702.2.b.2", "1.2": "702.2.b.2", "1.1": "702.2.b.2"}
        says: You can spend buffs only from your own units.
      - key: one_buff_limit
        numbers: {"1.5": "702.3", "1.4": "702.3", "1.3": "702.3", "1.2": "702.3", "1.1": "702.3"}
        says: A unit holds at most one buff.
      - key: second_buff_not_placed
        numbers: {"1.5": "702.3.a", "1.4": "702.3.a", "1.3": "702.3.a", "1.2": "702.3.a", "1.1": "702.3.a"}
        says: A second buff is simply not put on the unit.
      - key: buff_gives_might
        numbers: {"1.5": "703", "1.4": "703", "1.3": "703", "1.2": "703", "1.1": "703"}
        says: Each buff gives its unit +1 Might.
      - key: buffs_are_objects
        numbers: {"1.5": "704", "1.4": "704", "1.3": "704", "1.2": "704", "1.1": "704"}
        says: Effects can count, refer to and affect buffs.
      - key: buffs_not_targeted
        numbers: {"1.5": "704.1", "1.4": "704.1"}
        says: A buff is never a target.
      - key: buffs_lost_leaving
        numbers: {"1.5": "705", "1.4": "705", "1.3": "705", "1.2": "705", "1.1": "705"}
        says: A unit that leaves the board loses its buffs.
      - key: no_buffs_champion_zone
        numbers: {"1.5": "705.1", "1.4": "705.1", "1.3": "705.1", "1.2": "705.1", "1.1": "705.1"}
        says: A champion that returns to the Champion Zone keeps no buff.

  - key: mighty
    numbers: {"1.5": "706", "1.4": "706", "1.3": "706", "1.2": "706", "1.1": "706"}
    title: Mighty
    summary: A unit with 5 or more Might is Mighty.
    rules:
      - key: mighty_can_be_checked
        numbers: {"1.5": "707", "1.4": "707", "1.3": "707", "1.2": "707", "1.1": "707"}
        says: Effects can ask whether a unit is Mighty.
      - key: is_mighty
        numbers: {"1.5": "708", "1.4": "708", "1.3": "708", "1.2": "708", "1.1": "708"}
        says: A unit is Mighty while it has 5 or more Might.
      - key: becomes_mighty
        numbers: {"1.5": "709", "1.4": "709", "1.3": "709", "1.2": "709", "1.1": "709"}
        says: A unit becomes Mighty only when its Might goes from below 5 to 5 or more.
      - key: mighty_current_might
        numbers: {"1.5": "710", "1.4": "710", "1.3": "710", "1.2": "710", "1.1": "710"}
        says: On the board, current Might decides whether a unit is Mighty.
      - key: mighty_printed_might
        numbers: {"1.5": "711", "1.4": "711", "1.3": "711", "1.2": "711", "1.1": "711"}
        says: Off the board, printed Might decides whether a unit is Mighty.

  - key: bonus_damage
    numbers: {"1.5": "712", "1.4": "712", "1.3": "712", "1.2": "712", "1.1": "712"}
    title: Bonus Damage
    summary: 'Bonus Damage raises each deal action: once for every target, or once for the whole of a split.'
    rules:
      - key: bonus_damage_defined
        numbers: {"1.5": "713", "1.4": "713", "1.3": "713", "1.2": "713", "1.1": "713"}
        says: Bonus Damage is extra damage granted to a deal action.
      - key: bonus_damage_sums
        numbers: {"1.5": "714", "1.4": "714", "1.3": "714", "1.2": "714", "1.1": "714"}
        says: Several lots of Bonus Damage are added up and applied once.
      - key: bonus_only_increases
        numbers: {"1.5": "714.1", "1.4": "714.1", "1.3": "714.1", "1.2": "714.1", "1.1": "714.1"}
        says: Bonus Damage can only ever raise damage.
      - key: negative_bonus_ignored
        numbers: {"1.5": "714.2", "1.4": "714.2", "1.3": "714.2", "1.2": "714.2", "1.1": "714.2"}
        says: Bonus Damage that would be negative is not applied.
      - key: bonus_per_deal
        numbers: {"1.5": "715", "1.4": "715", "1.3": "715", "1.2": "715", "1.1": "715"}
        says: Bonus Damage applies once to each deal action.
      - key: bonus_single_target
        numbers: {"1.5": "715.1", "1.4": "715.1", "1.3": "715.1", "1.2": "715.1", "1.1": "715.1"}
        says: With one target, the Bonus Damage is added to what that target takes.
      - key: bonus_each_target
        numbers: {"1.5": "715.2", "1.4": "715.2", "1.3": "715.2", "1.2": "715.2", "1.1": "715.2"}
        says: With several targets, each takes the full Bonus Damage.
      - key: bonus_split_total
        numbers: {"1.5": "715.3", "1.4": "715.3", "1.3": "715.3", "1.2": "715.3", "1.1": "715.3"}
        says: With split damage, the bonus is added once to the amount to be split, which can allow more targets.
      - key: no_damage_no_bonus
        numbers: {"1.5": "715.4", "1.4": "715.4", "1.3": "715.4"}
        says: Where no damage is dealt, there is no Bonus Damage either.
      - key: bonus_before_reduction
        numbers: {"1.5": "715.4.a", "1.4": "715.4.a"}
        says: Bonus Damage is counted in before damage is prevented or replaced.

  - key: attachment
    numbers: {"1.5": "716", "1.4": "716", "1.3": "716", "1.2": "716"}
    title: Attachment
    summary: An attached card lends its effect text and Might Bonus to its bearer and travels with it, while remaining an object of its own.
    rules:
      - key: attachment_defined
        numbers: {"1.5": "717", "1.4": "717", "1.3": "717", "1.2": "717"}
        says: Attaching joins two cards, one as the attached card and the other as the Top-Most Card.
        see: [attach]
      - key: attached_state
        numbers: {"1.5": "718", "1.4": "718", "1.3": "718", "1.2": "718"}
        says: A card joined to a bearer is attached.
      - key: attached_until_detached
        numbers: {"1.5": "718.1", "1.4": "718.1", "1.3": "718.1", "1.2": "718.1"}
        says: A card stays attached until something detaches it.
      - key: attached_rules_text_inactive
        numbers: {"1.5": "718.2", "1.4": "718.2", "1.3": "718.2", "1.2": "718.2"}
        says: The printed rules text of an attached card does not work.
      - key: attached_effect_text
        numbers: {"1.5": "718.3", "1.4": "718.3", "1.3": "718.3", "1.2": "718.3"}
        says: The effect text of an attached card works as text of its bearer.
      - key: attached_might_bonus
        numbers: {"1.5": "718.4", "1.4": "718.4", "1.3": "718.4", "1.2": "718.4"}
        says: The Might Bonus of an attached card counts towards its bearer's Might.
      - key: attached_still_on_board
        numbers: {"1.5": "718.5", "1.4": "718.5", "1.3": "718.5", "1.2": "718.5"}
        says: An attached card is still a card on the board in every respect.
      - key: attached_keeps_types
        numbers: {"1.5": "718.5.a", "1.4": "718.5.a", "1.3": "718.5.a", "1.2": "718.5.a"}
        says: An attached card keeps its types and tags.
      - key: attached_targetable
        numbers: {"1.5": "718.5.b", "1.4": "718.5.b", "1.3": "718.5.b", "1.2": "718.5.b"}
        says: An attached card can be chosen and targeted.
      - key: attached_cannot_move
        numbers: {"1.5": "718.5.c", "1.4": "718.5.c", "1.3": "718.5.c", "1.2": "718.6"}
        says: An attached card cannot be moved apart from its bearer.
      - key: one_bearer_only
        numbers: {"1.5": "718.5.d", "1.4": "718.5.d", "1.3": "718.5.d", "1.2": "718.7"}
        says: A card is attached to one bearer at a time.
      - key: attached_other_controller
        numbers: {"1.5": "718.5.e", "1.4": "718.5.e", "1.3": "718.5.e", "1.2": "718.8"}
        says: An attached card and its bearer can have different controllers.
      - key: attached_control_separate
        numbers: {"1.5": "718.5.f", "1.4": "718.5.f", "1.3": "718.5.f", "1.2": "718.8.a"}
        says: When either the bearer or the attached card changes controller, the other does not.
      - key: attached_works_regardless
        numbers: {"1.5": "718.5.g", "1.4": "718.5.g", "1.3": "718.5.g", "1.2": "718.8.b"}
        says: An attached card gives its text and Might Bonus whoever controls it.
      - key: only_non_units_attach
        numbers: {"1.5": "718.6"}
        says: Only something that is not a unit can be attached.
      - key: new_unit_comes_off
        numbers: {"1.5": "718.6.a"}
        says: An attached object that turns into a unit comes off its bearer.
      - key: top_most_card
        numbers: {"1.5": "719", "1.4": "719", "1.3": "719", "1.2": "719"}
        says: A card with something attached to it is a Top-Most Card.
      - key: bearer_has_effect_text
        numbers: {"1.5": "719.1", "1.4": "719.1", "1.3": "719.1", "1.2": "719.1"}
        says: A bearer has the effect text of its attachments for as long as they stay on.
      - key: bearer_until_bare
        numbers: {"1.5": "719.2", "1.4": "719.2", "1.3": "719.2", "1.2": "719.2"}
        says: A card stops being Top-Most when its last attachment is gone.
      - key: attachments_share_location
        numbers: {"1.5": "719.3", "1.4": "719.3", "1.3": "719.3", "1.2": "719.3"}
        says: A bearer and its attachments are always in the same place.
      - key: attachments_follow
        numbers: {"1.5": "719.3.a", "1.4": "719.3.a", "1.3": "719.3.a", "1.2": "719.3.a"}
        says: Attachments go wherever their bearer goes on the board.
      - key: attachments_exhaust_separately
        numbers: {"1.5": "719.4", "1.4": "719.4", "1.3": "719.4", "1.2": "719.4"}
        says: A bearer and its attachments are exhausted and readied independently.
      - key: attachment_statuses_separate
        numbers: {"1.5": "719.4.a", "1.4": "719.4.a"}
        says: Other statuses, such as stunned or Empowered, are not shared between bearer and attachment either.
      - key: bearer_leaves_detaches
        numbers: {"1.5": "719.5", "1.4": "719.5", "1.3": "719.5", "1.2": "719.5"}
        says: When a bearer leaves the board, its attachments come off and stay behind.
      - key: detach_order_chosen
        numbers: {"1.5": "719.5.a", "1.4": "719.5.a", "1.3": "719.5.a", "1.2": "719.5.a"}
        says: The bearer's controller chooses the order in which its attachments come off.

  - key: inactive
    numbers: {"1.5": "720", "1.4": "720", "1.3": "720", "1.2": "720"}
    title: Inactive
    summary: Inactive text does nothing, but it is still on the card for other effects to see.
    rules:
      - key: inactive_defined
        numbers: {"1.5": "721", "1.4": "721", "1.3": "721", "1.2": "721.1"}
        says: Text that is switched off is called inactive.
      - key: inactive_not_applied
        numbers: {"1.5": "721.1", "1.4": "721.1", "1.3": "721.1", "1.2": "721.1.a"}
        says: Inactive text has no effect at all.
      - key: inactive_abilities_dormant
        numbers: {"1.5": "721.2", "1.4": "721.2", "1.3": "721.2", "1.2": "721.1.b"}
        says: An inactive ability does not trigger or apply, and cannot be activated.
      - key: inactive_still_present
        numbers: {"1.5": "722", "1.4": "722", "1.3": "722", "1.2": "722"}
        says: Inactive text is still there on the card.
      - key: inactive_keywords_count
        numbers: {"1.5": "722.1", "1.4": "722.1", "1.3": "722.1", "1.2": "722.1"}
        says: A card still has a keyword that is inactive, for effects that ask.
      - key: inactive_counts_for_targeting
        numbers: {"1.5": "722.2", "1.4": "722.2", "1.3": "722.2", "1.2": "722.2"}
        says: Inactive text still counts in deciding whether a card is a valid target.
      - key: rules_text_active
        numbers: {"1.5": "723", "1.4": "723", "1.3": "723", "1.2": "723"}
        says: Rules text is active unless something switches it off.
      - key: effect_text_inactive
        numbers: {"1.5": "724", "1.4": "724", "1.3": "724", "1.2": "724"}
        says: Effect text is active only while its card is attached.
      - key: inactive_exceptions
        numbers: {"1.5": "725", "1.4": "725", "1.3": "725", "1.2": "725"}
        says: In a few cases a part of inactive text does work.
      - key: attaching_text_works
        numbers: {"1.5": "725.1", "1.4": "725.1", "1.3": "725.1", "1.2": "725.1"}
        says: An attached card's abilities about being attached work as it is attached.
      - key: detaching_text_works
        numbers: {"1.5": "725.2", "1.4": "725.2", "1.3": "725.2", "1.2": "725.2"}
        says: An attached card's abilities about being detached work as it is detached.
      - key: weaponmaster_reads_equip
        numbers: {"1.5": "725.3", "1.4": "725.3", "1.3": "725.3", "1.2": "725.3"}
        says: Weaponmaster can read an attached card's Equip ability and whatever modifies it.
      - key: dependent_trigger_works
        numbers: {"1.5": "725.4", "1.4": "725.4"}
        says: A dependent trigger works for the very event that switches it on.

  - key: dependent_keywords
    numbers: {"1.5": "726", "1.4": "726", "1.3": "726"}
    title: Dependent Keywords
    summary: Legion, Level and Empowered switch on the ability after them while their condition holds.
    rules:
      - key: dependent_keyword_kind
        numbers: {"1.5": "727", "1.4": "727", "1.3": "727"}
        says: Some keywords make an ability depend on a condition.
      - key: dependent_keyword_defined
        numbers: {"1.5": "727.1", "1.4": "727.1", "1.3": "727.1"}
        says: A dependent keyword stands for a condition, and governs the ability written after it.
      - key: dependent_condition
        numbers: {"1.5": "727.1.a", "1.4": "727.1.a", "1.3": "727.1.a"}
        says: Every dependent keyword is shorthand for some condition.
      - key: dependent_condition_duration
        numbers: {"1.5": "727.1.a.1", "1.4": "727.1.a.1", "1.3": "727.1.a.1"}
        says: That condition can come with a duration, a time or a limit.
      - key: dependent_inactive_until
        numbers: {"1.5": "727.1.b", "1.4": "727.1.b", "1.3": "727.1.b"}
        says: A dependent ability is inactive until its keyword's condition is met.
      - key: dependent_still_present
        numbers: {"1.5": "727.1.b.1", "1.4": "727.1.b.1", "1.3": "727.1.b.1"}
        says: A dependent ability can be seen by other effects even while it is off.
      - key: dependent_active_while
        numbers: {"1.5": "727.1.b.2", "1.4": "727.1.b.2", "1.3": "727.1.b.2"}
        says: A dependent ability works as written for as long as the condition holds.
      - key: all_dependent_conditions
        numbers: {"1.5": "727.1.b.3", "1.4": "727.1.b.3"}
        says: An ability behind several dependent keywords needs all their conditions met.
      - key: dependent_any_kind
        numbers: {"1.5": "727.1.c", "1.4": "727.1.c", "1.3": "727.1.c", "1.2": "738.1.c.4", "1.1": "728.1.c.4"}
        says: A dependent ability can be of any kind.
      - key: dependent_trigger_needs_active
        numbers: {"1.5": "727.1.c.1", "1.4": "727.1.c.1", "1.3": "727.1.c.1"}
        says: A dependent trigger watches for its event only while it is active.
      - key: dependent_trigger_same_moment
        numbers: {"1.5": "727.1.c.1.a", "1.4": "727.1.c.1.a", "1.3": "727.1.c.1.a"}
        says: A dependent trigger that switches on at the same moment as its event does trigger.
      - key: dependent_trigger_persists
        numbers: {"1.5": "727.1.c.1.b"}
        says: A dependent trigger already on the chain goes ahead even if the condition then fails.
      - key: dependent_passive_starts
        numbers: {"1.5": "727.1.c.2", "1.4": "727.1.c.2", "1.3": "727.1.c.2"}
        says: A dependent passive applies from the moment the condition is met.
      - key: dependent_activation
        numbers: {"1.5": "727.1.c.3", "1.4": "727.1.c.3", "1.3": "727.1.c.3"}
        says: A dependent activated ability can be used, at its usual timing, once it is active.
      - key: dependent_activation_persists
        numbers: {"1.5": "727.1.c.3.a", "1.4": "727.1.c.3.a", "1.3": "727.1.c.3.a"}
        says: A dependent activated ability already on the chain goes ahead even if the condition then fails.

  - key: xp
    numbers: {"1.5": "728", "1.4": "728", "1.3": "728"}
    title: XP
    summary: XP is a public, unlimited resource that each player gains and spends for themselves.
    rules:
      - key: xp_defined
        numbers: {"1.5": "729", "1.4": "729", "1.3": "729"}
        says: XP is a resource that players build up and spend.
      - key: xp_is_public
        numbers: {"1.5": "729.2", "1.4": "729.2", "1.3": "729.2"}
        says: Anyone may know how much XP a player has.
      - key: xp_gained_and_spent
        numbers: {"1.5": "730", "1.4": "730", "1.3": "730"}
        says: A player's XP changes by being gained or spent.
      - key: gain_xp
        numbers: {"1.5": "730.1", "1.4": "730.1", "1.3": "730.1"}
        says: Gaining XP raises the player's total.
      - key: spend_xp
        numbers: {"1.5": "730.2", "1.4": "730.2", "1.3": "730.2"}
        says: Spending XP lowers the player's total.
      - key: xp_not_object
        numbers: {"1.5": "731", "1.4": "731", "1.3": "731"}
        says: XP is a number, not an object.
      - key: xp_not_targeted
        numbers: {"1.5": "731.1", "1.4": "731.1", "1.3": "731.1"}
        says: Nothing can target, ready or exhaust XP.
      - key: xp_not_shared
        numbers: {"1.5": "732", "1.4": "732", "1.3": "732"}
        says: Teammates each have their own XP.
      - key: xp_unlimited
        numbers: {"1.5": "733", "1.4": "733", "1.3": "733"}
        says: A player can have any amount of XP.

  - key: additional_turns
    numbers: {"1.5": "734", "1.4": "734", "1.3": "734"}
    title: Additional Turns
    summary: An extra turn is slipped in right after the current one, and the order then resumes.
    rules:
      - key: additional_turn
        numbers: {"1.5": "735", "1.4": "735", "1.3": "735"}
        says: An extra turn is put in the queue directly after the current turn.
      - key: turn_queue
        numbers: {"1.5": "736", "1.4": "736", "1.3": "736"}
        says: Turns come from a queue that repeats the turn order without end.
      - key: turn_order_unchanged
        numbers: {"1.5": "737", "1.4": "737", "1.3": "737"}
        says: An extra turn does not alter the turn order, which resumes where it left off.
      - key: several_additional_turns
        numbers: {"1.5": "738", "1.4": "738", "1.3": "738"}
        says: Each extra turn goes in right after the current one as it is made, so the one made last is taken first.

  - key: special_terms
    numbers: {"1.5": "739", "1.4": "739", "1.3": "739"}
    title: Special Terms
    summary: What friendly, enemy, alone, one on one, in combat and tie mean.
    rules:
      - key: terms_of_art
        numbers: {"1.5": "740", "1.4": "740"}
        says: Some everyday words have an exact meaning in the game.
      - key: friendly_defined
        numbers: {"1.5": "740.1.a", "1.4": "740.1.a", "1.3": "740.1"}
        says: Objects are friendly when one player, or two teammates, control them.
      - key: enemy_defined
        numbers: {"1.5": "740.1.b", "1.4": "740.1.b", "1.3": "740.2"}
        says: Objects are enemies when their controllers are opponents.
      - key: alone_defined
        numbers: {"1.5": "740.2.a", "1.4": "740.2.a", "1.3": "741.1"}
        says: A unit is alone when no other friendly unit shares its location.
      - key: one_on_one
        numbers: {"1.5": "740.2.b", "1.4": "740.2.b", "1.3": "741.2"}
        says: A unit is one on one when it and an enemy unit at its location are each alone.
      - key: in_combat_defined
        numbers: {"1.5": "740.2.c", "1.4": "740.2.c", "1.3": "741.3"}
        says: A unit is in combat when it is an attacker or defender at the battlefield of an ongoing combat.
      - key: tie_defined
        numbers: {"1.5": "740.3.a", "1.4": "740.3.a"}
        says: A combat is a tie when both sides still have units there at the point where attackers are recalled.
      - key: inner_cost_form
        numbers: {"1.5": "740.4.a", "1.4": "740.4.a", "1.3": "742.1"}
        says: In "do X to do Y", X is the cost and Y is what it buys.
      - key: spell_inner_cost
        numbers: {"1.5": "740.4.a.1", "1.4": "740.4.a.1", "1.3": "742.1.a"}
        says: A spell's "do X to do Y" cost is paid as it resolves.
      - key: trigger_first_cost
        numbers: {"1.5": "740.4.a.2", "1.4": "740.4.a.2", "1.3": "742.1.b"}
        says: A "do X to do Y" cost at the start of a trigger's effect is paid to finalize the trigger.
      - key: trigger_later_cost
        numbers: {"1.5": "740.4.a.2.a", "1.4": "740.4.a.2.a"}
        says: A "do X to do Y" cost further into a trigger's effect is paid as it resolves.

  - key: counters
    numbers: {"1.5": "741", "1.4": "741"}
    title: Counters
    summary: Counters mark lasting effects on objects; they can be spent or moved, and are never targeted.
    rules:
      - key: counters_defined
        numbers: {"1.5": "742", "1.4": "742"}
        says: A counter is an object placed on another object on the board.
      - key: counters_not_targeted
        numbers: {"1.5": "742.1"}
        says: A counter is never a target, and is picked when the instruction is carried out.
      - key: counters_track_effects
        numbers: {"1.5": "743", "1.4": "743"}
        says: Counters keep track of lasting effects.
      - key: counters_have_effects
        numbers: {"1.5": "744", "1.4": "744"}
        says: A counter can do something itself, or be what another effect needs.
      - key: counters_can_be_spent
        numbers: {"1.5": "745", "1.4": "745"}
        says: An effect can have counters spent.
      - key: spend_counters
        numbers: {"1.5": "745.1", "1.4": "745.1"}
        says: To spend counters is to take that many, of the named kind, off the named objects.
      - key: spend_any_kind
        numbers: {"1.5": "745.1.a", "1.4": "745.1.a"}
        says: When no kind is named, any counter will do.
      - key: spend_from_any_object
        numbers: {"1.5": "745.1.b", "1.4": "745.1.b"}
        says: When no object is named, the counters can come off any objects that have them.
      - key: spend_own_counters
        numbers: {"1.5": "745.2", "1.4": "745.2"}
        says: You can spend counters only from objects that you control.
      - key: moving_counters
        numbers: {"1.5": "746", "1.4": "746"}
        says: A counter that is moved goes straight from one object to the other.
      - key: removed_counter_vanishes
        numbers: {"1.5": "747", "1.4": "747"}
        says: A counter taken off and not put on something else stops existing.
      - key: counters_lost_leaving
        numbers: {"1.5": "748", "1.4": "748"}
        says: An object that leaves the board loses all its counters.
      - key: counters_no_controller
        numbers: {"1.5": "749", "1.4": "749"}
        says: Nobody controls a counter.

  - key: making_new_choices
    numbers: {"1.5": "750", "1.4": "750"}
    title: Making New Choices
    summary: Some effects let a player choose a chain item's targets, modes and destinations afresh, at no further cost.
    rules:
      - key: new_choices
        numbers: {"1.5": "751", "1.4": "751"}
        says: An effect can let a player choose again for an item that is already finalized.
      - key: new_choices_scope
        numbers: {"1.5": "752", "1.4": "752"}
        says: The choices made again are those of finalizing, with some exceptions.
      - key: choices_that_change
        numbers: {"1.5": "752.1", "1.4": "752.1"}
        says: Targets, modes, destinations and the place to be played can all be chosen again.
      - key: choices_that_stay
        numbers: {"1.5": "752.2", "1.4": "752.2"}
        says: '"As you play" choices and optional additional costs cannot be chosen again.'
      - key: remake_all_choices
        numbers: {"1.5": "753", "1.4": "753"}
        says: A player who chooses again makes every choice again, and may repeat the old ones.
      - key: new_choices_legal
        numbers: {"1.5": "753.1", "1.4": "753.1"}
        says: New choices have to be legal, even if nothing else is on offer.
      - key: no_legal_new_choices
        numbers: {"1.5": "753.2", "1.4": "753.2"}
        says: With no legal choices available, the instruction to choose again is negated.
      - key: new_choices_restricted
        numbers: {"1.5": "753.3"}
        says: The item's restrictions and requirements bind the new choices too.
      - key: new_targets_trigger
        numbers: {"1.5": "754", "1.4": "754"}
        says: Choosing again sets off triggers on being chosen, even for an object that was the target before.
      - key: new_choices_free
        numbers: {"1.5": "755", "1.4": "755"}
        says: New choices incur no costs to play, such as Deflect.
      - key: already_paid_for
        numbers: {"1.5": "755.1", "1.4": "755.1"}
        says: The item has been played and paid for, so further costs do not touch it.

  - key: untargetability
    numbers: {"1.5": "756", "1.4": "756"}
    title: Untargetability
    summary: What "can't be chosen" is no legal target, whether at the time of playing or on resolution.
    rules:
      - key: untargetable_defined
        numbers: {"1.5": "757", "1.4": "757"}
        says: An object that "can't be chosen" by certain spells and abilities is untargetable for them.
      - key: untargetable_not_legal
        numbers: {"1.5": "758", "1.4": "758"}
        says: An untargetable object is not a legal target for the spells and abilities in question.
      - key: becomes_untargetable
        numbers: {"1.5": "758.1", "1.4": "758.1"}
        says: A target that becomes untargetable before resolution is missed, and the instructions about it are ignored.
      - key: protection_no_longer_fits
        numbers: {"1.5": "758.2", "1.4": "758.2"}
        says: A target is legal again once the spell or ability is no longer of the kind that it is protected from.
      - key: protection_ends
        numbers: {"1.5": "758.2.a", "1.4": "758.2.a"}
        says: A target is legal again once the effect that protected it stops covering it.

  - key: naming
    numbers: {"1.5": "759", "1.4": "759"}
    title: Naming Cards, Types, and Tags
    summary: A player who names a card or tag has to identify a real one.
    rules:
      - key: naming_defined
        numbers: {"1.5": "760", "1.4": "760"}
        says: An effect can ask a player to name a card, a type or a tag.
      - key: how_to_name
        numbers: {"1.5": "761", "1.4": "761"}
        says: A card is named by its exact name or by a description that fits it alone.
      - key: name_exactly
        numbers: {"1.5": "761.1", "1.4": "761.1"}
        says: Saying a card's exact name names it.
      - key: name_by_description
        numbers: {"1.5": "761.2", "1.4": "761.2"}
        says: A description that fits just one card names it.
      - key: name_legal_card
        numbers: {"1.5": "762", "1.4": "762"}
        says: A named card has to be legal in the format.
      - key: name_real_card
        numbers: {"1.5": "762.1", "1.4": "762.1"}
        says: A card that does not exist cannot be named.
      - key: cannot_name_token
        numbers: {"1.5": "762.2", "1.4": "762.2"}
        says: A token cannot be named as a card.
      - key: name_real_tag
        numbers: {"1.5": "763", "1.4": "763"}
        says: A named tag has to be one that some card or token has.
      - key: existing_tags
        numbers: {"1.5": "763.1", "1.4": "763.1"}
        says: The rulebook lists the tags that exist and so can be named.

  - key: ignoring_effects
    numbers: {"1.5": "764", "1.4": "764"}
    title: Ignoring Effects
    summary: An ignored ability is switched off for one action and for the named player only.
    rules:
      - key: ignore_ability
        numbers: {"1.5": "765", "1.4": "765"}
        says: An effect can tell a player to ignore an ability while doing something.
      - key: ignored_is_inactive
        numbers: {"1.5": "766", "1.4": "766"}
        says: An ignored ability counts as inactive for that action.
      - key: ignored_narrowly
        numbers: {"1.5": "767", "1.4": "767"}
        says: An ability is ignored only for the action named and only by the players named.
