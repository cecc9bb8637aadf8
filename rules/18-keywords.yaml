topic: Keywords
sections:
  - key: keywords
    numbers: {"1.5": "800", "1.4": "800", "1.3": "800", "1.2": "726", "1.1": "716"}
    title: Keywords
    summary: A keyword is shorthand for an ability; effects can grant, remove and look for keywords.
    rules:
      - key: keyword_defined
        numbers: {"1.5": "801", "1.4": "801", "1.3": "801", "1.2": "727", "1.1": "717"}
        says: A keyword is a term on a card that stands for an ability or effect.
      - key: keyword_is_ability
        numbers: {"1.5": "801.1", "1.4": "801.1", "1.3": "801.1", "1.2": "727.1", "1.1": "717.1"}
        says: A keyword can be an ability in its own right.
      - key: keywords_referenced
        numbers: {"1.5": "801.3", "1.4": "801.3", "1.3": "801.3", "1.2": "727.3", "1.1": "717.3"}
        says: Effects can look for, grant and remove keywords.
      - key: keyword_granted
        numbers: {"1.5": "801.3.a", "1.4": "801.3.a", "1.3": "801.3.a", "1.2": "727.3.a", "1.1": "717.3.a"}
        says: An effect can give an object a keyword.
      - key: keyword_granted_twice
        numbers: {"1.5": "801.3.a.1", "1.4": "801.3.a.1", "1.3": "801.3.a.1", "1.2": "727.3.a.1", "1.1": "717.3.a.1"}
        says: Each keyword's own rules say what having it twice does.
      - key: granted_keyword_duration
        numbers: {"1.5": "801.3.a.2", "1.4": "801.3.a.2", "1.3": "801.3.a.2", "1.2": "727.3.a.2", "1.1": "717.3.a.2"}
        says: A granted keyword lasts as long as the effect says.
      - key: granted_keyword_indefinite
        numbers: {"1.5": "801.3.a.3", "1.4": "801.3.a.3", "1.3": "801.3.a.3", "1.2": "727.3.a.3", "1.1": "717.3.a.3"}
        says: A keyword granted with no duration lasts until the object leaves the board or its present off-board zone.
      - key: keyword_removed
        numbers: {"1.5": "801.3.b", "1.4": "801.3.b", "1.3": "801.3.b", "1.2": "727.3.b", "1.1": "717.3.b"}
        says: An effect can take a keyword away.
      - key: removed_keyword_duration
        numbers: {"1.5": "801.3.b.1", "1.4": "801.3.b.1", "1.3": "801.3.b.1", "1.2": "727.3.b.1", "1.1": "717.3.b.1"}
        says: A removed keyword stays away as long as the effect says.
      - key: removed_keyword_indefinite
        numbers: {"1.5": "801.3.b.2", "1.4": "801.3.b.2", "1.3": "801.3.b.2", "1.2": "727.3.b.2", "1.1": "717.3.b.2"}
        says: A keyword removed with no duration stays away until the object leaves the board or its present off-board zone.
      - key: any_number_of_keywords
        numbers: {"1.5": "802", "1.4": "802", "1.3": "802", "1.2": "728", "1.1": "718"}
        says: There is no limit on how many keywords a card has.
      - key: keywords_in_order
        numbers: {"1.5": "803", "1.4": "803", "1.3": "803", "1.2": "729", "1.1": "719"}
        says: Keywords take effect in the order they are written, like other text.

  - key: keyword_glossary
    numbers: {"1.5": "804", "1.4": "804", "1.3": "804", "1.2": "730", "1.1": "720"}
    title: Keyword Glossary
    summary: The 28 keywords, from Accelerate to Show Off.
    nothing_to_run: A heading over rules 805 to 832.
    rules: []

  - key: accelerate
    numbers: {"1.5": "805", "1.4": "805", "1.3": "805", "1.2": "731", "1.1": "721"}
    title: Accelerate
    summary: Pay 1 Energy and 1 Power more as you play the unit, and it enters ready.
    rules:
      - key: accelerate_keyword
        numbers: {"1.5": "805.1", "1.4": "805.1", "1.3": "805.1", "1.2": "731.1", "1.1": "721.1"}
        says: Accelerate is an optional additional cost on units.
      - key: accelerate_enters_ready
        numbers: {"1.5": "805.1.b", "1.4": "805.1.a", "1.3": "805.1.a", "1.2": "731.1.a", "1.1": "721.1.a"}
        says: A unit whose Accelerate cost of 1 Energy and 1 Power was paid enters ready.
      - key: accelerate_own_domain
        numbers: {"1.5": "805.1.b.1", "1.4": "805.1.a.1", "1.3": "805.1.a.1", "1.2": "731.1.a.1", "1.1": "721.1.a.1"}
        says: The Power for Accelerate has to be of one of the unit's domains.
      - key: accelerate_domainless
        numbers: {"1.5": "805.1.b.2", "1.4": "805.1.a.2", "1.3": "805.1.a.2", "1.2": "731.1.a.2", "1.1": "721.1.a.2"}
        says: A unit without a domain can pay for Accelerate with any Power.
      - key: accelerate_paid_on_play
        numbers: {"1.5": "805.2", "1.4": "805.2", "1.3": "805.2", "1.2": "731.2", "1.1": "721.2"}
        says: Accelerate is paid for as the unit is played.
      - key: accelerate_not_later
        numbers: {"1.5": "805.2.a", "1.4": "805.2.a", "1.3": "805.2.a", "1.2": "731.2.a", "1.1": "721.2.a"}
        says: Accelerate cannot be paid for a unit that is already on the board.
      - key: accelerate_survives_loss
        numbers: {"1.5": "805.2.b", "1.4": "805.2.b"}
        says: Once Accelerate is paid, the unit enters ready even if it loses the keyword first.
      - key: accelerate_idle_on_board
        numbers: {"1.5": "805.3", "1.4": "805.3", "1.3": "805.3", "1.2": "731.3", "1.1": "721.3"}
        says: Accelerate does nothing on the board.
      - key: accelerate_redundant
        numbers: {"1.5": "805.4", "1.4": "805.4", "1.3": "805.4", "1.2": "731.4", "1.1": "721.4"}
        says: Having Accelerate twice is no different from having it once.
      - key: accelerate_replaces_entry
        numbers: {"1.5": "805.6", "1.4": "805.6", "1.3": "805.6", "1.2": "731.6", "1.1": "721.6"}
        says: An accelerated unit is ready from the start, and is never exhausted and then readied.
      - key: accelerate_not_readying
        numbers: {"1.5": "805.6.a", "1.4": "805.6.a", "1.3": "805.6.a", "1.2": "731.6.a", "1.1": "721.6.a"}
        says: Entering ready by Accelerate sets off nothing that watches for readying.

  - key: action
    numbers: {"1.5": "806", "1.4": "806", "1.3": "806", "1.2": "732", "1.1": "722"}
    title: Action
    summary: The card or ability may also be played in showdowns, on anyone's turn, when there is no chain.
    rules:
      - key: action_keyword
        numbers: {"1.5": "806.1", "1.4": "806.1", "1.3": "806.1", "1.2": "732.1", "1.1": "722.1"}
        says: Action is a permission about timing, found on cards and abilities.
      - key: action_in_showdowns
        numbers: {"1.5": "806.1.b", "1.4": "806.1.b", "1.3": "806.1.b", "1.2": "732.1.b", "1.1": "722.1.b"}
        says: Action lets a card or ability be played in a showdown, whoever's turn it is.
      - key: action_card
        numbers: {"1.5": "806.1.c.1", "1.4": "806.1.c.1", "1.3": "806.1.c.1", "1.2": "732.1.c.1", "1.1": "722.1.c.1"}
        says: A card with Action can be played in any player's showdown.
      - key: action_ability
        numbers: {"1.5": "806.1.c.2", "1.4": "806.1.c.2", "1.3": "806.1.c.2", "1.2": "732.1.c.2", "1.1": "722.1.c.2"}
        says: An ability with Action can be activated in any player's showdown.
      - key: action_keeps_default
        numbers: {"1.5": "806.2", "1.4": "806.2", "1.3": "806.2", "1.2": "732.2", "1.1": "722.2"}
        says: Something with Action can still be played at all the ordinary times.
      - key: action_only_timing
        numbers: {"1.5": "806.3", "1.4": "806.3", "1.3": "806.3", "1.2": "732.3", "1.1": "722.3"}
        says: Action changes when something can be played and nothing else, such as where.
      - key: conditional_action
        numbers: {"1.5": "806.4", "1.4": "806.4", "1.3": "806.4"}
        says: Something granted Action on a condition has it only while the condition holds.
      - key: conditional_action_attempt
        numbers: {"1.5": "806.4.a", "1.4": "806.4.a", "1.3": "806.4.a"}
        says: It may be played as an Action if playing it could make the condition true.
      - key: conditional_action_undone
        numbers: {"1.5": "806.4.b", "1.4": "806.4.b", "1.3": "806.4.b"}
        says: If the condition for Action is false at the legality check, the play is undone.

  - key: assault
    numbers: {"1.5": "807", "1.4": "807", "1.3": "807", "1.2": "733", "1.1": "723"}
    title: Assault
    summary: The unit has extra Might while it is an attacker.
    rules:
      - key: assault_keyword
        numbers: {"1.5": "807.1", "1.4": "807.1", "1.3": "807.1", "1.2": "733.1", "1.1": "723.1"}
        says: Assault is a passive ability of units.
      - key: assault_default_one
        numbers: {"1.5": "807.1.b.3", "1.4": "807.1.b.3", "1.3": "807.1.b.3", "1.2": "733.1.b.3", "1.1": "723.1.b.3"}
        says: Assault without a number is Assault 1.
      - key: assault_adds_might
        numbers: {"1.5": "807.1.c", "1.4": "807.1.c", "1.3": "807.1.c", "1.2": "733.1.c", "1.1": "723.1.c"}
        says: A unit with Assault X has +X Might while it is an attacker.
      - key: assault_needs_designation
        numbers: {"1.5": "807.1.d", "1.4": "807.1.d", "1.3": "807.1.d", "1.2": "733.1.d", "1.1": "723.1.d"}
        says: Assault counts only once the unit has been made an attacker in a combat.
      - key: assault_lasts
        numbers: {"1.5": "807.1.d.1", "1.4": "807.1.d.1", "1.3": "807.1.d.1", "1.2": "733.1.d.1", "1.1": "723.1.d.1"}
        says: Assault goes on applying until the unit stops being an attacker.
      - key: assault_sums
        numbers: {"1.5": "807.2", "1.4": "807.2", "1.3": "807.2", "1.2": "733.2", "1.1": "723.2"}
        says: Assault from several sources adds up.

  - key: deathknell
    numbers: {"1.5": "808", "1.4": "808", "1.3": "808", "1.2": "734", "1.1": "724"}
    title: Deathknell
    summary: The effect triggers when the permanent dies, remembering it as it was.
    rules:
      - key: deathknell_keyword
        numbers: {"1.5": "808.1", "1.4": "808.1", "1.3": "808.1", "1.2": "734.1", "1.1": "724.1"}
        says: Deathknell is a triggered ability of permanents.
      - key: deathknell_triggers
        numbers: {"1.5": "808.1.c", "1.4": "808.1.c", "1.3": "808.1.c", "1.2": "734.1.c", "1.1": "724.1.c"}
        says: A Deathknell effect triggers when its permanent dies.
      - key: deathknell_past_tense
        numbers: {"1.5": "808.1.c.2"}
        says: The past tense in a Deathknell refers to the moment it triggered, and no earlier.
      - key: deathknell_needs_death
        numbers: {"1.5": "808.1.d", "1.4": "808.1.d", "1.3": "808.1.d", "1.2": "734.1.d", "1.1": "724.1.d"}
        says: Deathknell needs its permanent to be killed and to go to the trash.
      - key: deathknell_death_replaced
        numbers: {"1.5": "808.1.d.1", "1.4": "808.1.d.1", "1.3": "808.1.d.1", "1.2": "734.1.d.1", "1.1": "724.1.d.1"}
        says: There is no Deathknell when the death is replaced and the permanent does not reach the trash.
      - key: deathknell_before_trash
        numbers: {"1.5": "808.1.d.2", "1.4": "808.1.d.2", "1.3": "808.1.d.2", "1.2": "734.1.d.2"}
        says: A Deathknell joins the chain just before its card goes to the trash.
      - key: deathknell_remembers
        numbers: {"1.5": "808.1.d.3", "1.4": "808.1.d.3", "1.3": "808.1.d.3", "1.2": "734.1.d.3"}
        says: A Deathknell uses its permanent's location and attributes as they were just before it died.
      - key: deathknell_each_triggers
        numbers: {"1.5": "808.2", "1.4": "808.2", "1.3": "808.2", "1.2": "734.2", "1.1": "724.2"}
        says: Every Deathknell on a permanent triggers by itself.
      - key: deathknell_order
        numbers: {"1.5": "808.2.a", "1.4": "808.2.a", "1.3": "808.2.a", "1.2": "734.2.a", "1.1": "724.2.a"}
        says: The controller orders a permanent's several Deathknells.

  - key: deflect
    numbers: {"1.5": "809", "1.4": "809", "1.3": "809", "1.2": "735", "1.1": "725"}
    title: Deflect
    summary: Opponents pay extra Power, of any domain, each time their spell or ability targets this.
    rules:
      - key: deflect_keyword
        numbers: {"1.5": "809.1", "1.4": "809.1", "1.3": "809.1", "1.2": "735.1", "1.1": "725.1"}
        says: Deflect is a passive ability, normally of permanents.
      - key: deflect_default_one
        numbers: {"1.5": "809.1.b.3", "1.4": "809.1.b.3", "1.3": "809.1.b.3", "1.2": "735.1.b.3", "1.1": "725.1.b.3"}
        says: Deflect without a number is Deflect 1.
      - key: deflect_costs_power
        numbers: {"1.5": "809.1.c", "1.4": "809.1.c", "1.3": "809.1.c", "1.2": "735.1.c", "1.1": "725.1.c"}
        says: An opponent's spell or ability costs X more Power for each time it targets something with Deflect X.
      - key: deflect_any_domain
        numbers: {"1.5": "809.1.c.1", "1.4": "809.1.c.1", "1.3": "809.1.c.1", "1.2": "735.1.c.1", "1.1": "725.1.c.1"}
        says: Power of any domain pays for Deflect.
      - key: deflect_additional_cost
        numbers: {"1.5": "809.1.d", "1.4": "809.1.d", "1.3": "809.1.d", "1.2": "735.1.d", "1.1": "725.1.d"}
        says: Deflect is a compulsory additional cost of the spell or ability that does the choosing.
      - key: deflect_sums
        numbers: {"1.5": "809.2", "1.4": "809.2", "1.3": "809.2", "1.2": "735.2", "1.1": "725.2"}
        says: Deflect from several sources adds up.

  - key: ganking
    numbers: {"1.5": "810", "1.4": "810", "1.3": "810", "1.2": "736", "1.1": "726"}
    title: Ganking
    summary: The unit's Standard Move may go from one battlefield to another.
    rules:
      - key: ganking_keyword
        numbers: {"1.5": "810.1", "1.4": "810.1", "1.3": "810.1", "1.2": "736.1", "1.1": "726.1"}
        says: Ganking is a passive ability of units.
      - key: ganking_moves
        numbers: {"1.5": "810.1.b", "1.4": "810.1.b", "1.3": "810.1.b", "1.2": "736.1.b", "1.1": "726.1.b"}
        says: A unit with Ganking can make its Standard Move between battlefields.
      - key: ganking_adds_option
        numbers: {"1.5": "810.1.c", "1.4": "810.1.c", "1.3": "810.1.c", "1.2": "736.1.c", "1.1": "726.1.c"}
        says: Ganking only adds destinations to the Standard Move.
      - key: ganking_removes_nothing
        numbers: {"1.5": "810.1.c.1", "1.4": "810.1.c.1", "1.3": "810.1.c.1", "1.2": "736.1.c.1", "1.1": "726.1.c.1"}
        says: A unit with Ganking can still make every ordinary move.
      - key: ganking_no_cost
        numbers: {"1.5": "810.1.c.2", "1.4": "810.1.c.2", "1.3": "810.1.c.2", "1.2": "736.1.c.2", "1.1": "726.1.c.2"}
        says: Ganking has no cost of its own.
      - key: ganking_no_extra_move
        numbers: {"1.5": "810.1.c.3", "1.4": "810.1.c.3", "1.3": "810.1.c.3", "1.2": "736.1.c.3", "1.1": "726.1.c.3"}
        says: Ganking gives no extra move, so the unit still has to exhaust.
      - key: ganking_redundant
        numbers: {"1.5": "810.2", "1.4": "810.2", "1.3": "810.2", "1.2": "736.2", "1.1": "726.2"}
        says: Having Ganking twice is no different from having it once.

  - key: hidden
    numbers: {"1.5": "811", "1.4": "811", "1.3": "811", "1.2": "737", "1.1": "727"}
    title: Hidden
    summary: Pay 1 Power to lay the card facedown at your battlefield; from the next turn play it there as a Reaction, without its base cost.
    rules:
      - key: hidden_keyword
        numbers: {"1.5": "811.1", "1.4": "811.1", "1.3": "811.1", "1.2": "737.1", "1.1": "727.1"}
        says: Hidden is what allows a spell, unit or gear to be hidden.
        see: [hide]
      - key: hidden_defined
        numbers: {"1.5": "811.1.b", "1.4": "811.1.b", "1.3": "811.1.b", "1.2": "737.1.b", "1.1": "727.1.b"}
        says: On your turn, with no chain, 1 Power hides the card at a battlefield of yours with room; from the next turn it is a Reaction with no base cost.
      - key: hidden_allows_hide
        numbers: {"1.5": "811.1.c", "1.4": "811.1.c", "1.3": "811.1.c", "1.2": "737.1.c", "1.1": "727.1.c"}
        says: A card with Hidden can be hidden at its player's discretion.
      - key: hiding_not_playing
        numbers: {"1.5": "811.1.c.1", "1.4": "811.1.c.1", "1.3": "811.1.c.1", "1.2": "737.1.c.1", "1.1": "727.1.c.1"}
        says: Hiding a card is not playing it.
      - key: hiding_no_chain
        numbers: {"1.5": "811.1.c.2", "1.4": "811.1.c.2", "1.3": "811.1.c.2", "1.2": "737.1.c.2", "1.1": "727.1.c.2"}
        says: Hiding starts no chain, so nobody can respond to it.
      - key: facedown_play_chains
        numbers: {"1.5": "811.1.c.3", "1.4": "811.1.c.3", "1.3": "811.1.c.3", "1.2": "737.1.c.3", "1.1": "727.1.c.3"}
        says: Playing a card from facedown uses the chain as usual.
      - key: hidden_choices_restricted
        numbers: {"1.5": "811.1.d", "1.4": "811.1.d", "1.3": "811.1.d", "1.2": "737.1.d", "1.1": "727.1.d"}
        says: A card played from facedown makes its choices at that battlefield, and a spell with no valid target there cannot be played.
      - key: hidden_permanent_there
        numbers: {"1.5": "811.1.d.1", "1.4": "811.1.d.1", "1.3": "811.1.d.1", "1.2": "737.1.d.1", "1.1": "727.1.d.1"}
        says: A permanent played from facedown enters at the battlefield where it was hidden.
      - key: hidden_gear_there
        numbers: {"1.5": "811.1.d.1.a", "1.4": "811.1.d.1.a", "1.3": "811.1.d.1.a"}
        says: Gear played from facedown enters at that battlefield too, and not in base.
      - key: hidden_spell_targets
        numbers: {"1.5": "811.1.d.2", "1.4": "811.1.d.2", "1.3": "811.1.d.2", "1.2": "737.1.d.2", "1.1": "727.1.d.2"}
        says: A spell played from facedown has to target at that battlefield, unless its own text makes that impossible.
      - key: hidden_play_effect_targets
        numbers: {"1.5": "811.1.d.3"}
        says: The play effect of a permanent from facedown has to target where it was played, unless its own text makes that impossible.
      - key: hidden_effect_needs_source
        numbers: {"1.5": "811.1.d.3.a"}
        says: That play effect learns the battlefield from its source, so it has no legal target once the source has left the board.
      - key: hidden_each_target
        numbers: {"1.5": "811.1.d.4", "1.4": "811.1.d.2.a"}
        says: The facedown restriction is judged for each target separately.
      - key: hidden_plays_unit_there
        numbers: {"1.5": "811.1.d.5", "1.4": "811.1.d.3", "1.3": "811.1.d.3", "1.2": "737.1.d.3", "1.1": "727.1.d.3"}
        says: A unit played by a hidden spell, or by a hidden permanent's play effect, has to be played at that battlefield.
      - key: hidden_rest_unrestricted
        numbers: {"1.5": "811.2", "1.4": "811.2", "1.3": "811.2", "1.2": "737.2", "1.1": "727.2"}
        says: Everything else on a card played from facedown works as usual, anywhere on the board.
      - key: hidden_played_normally
        numbers: {"1.5": "811.3", "1.4": "811.3", "1.3": "811.3", "1.2": "737.3", "1.1": "727.3"}
        says: A card with Hidden can also be played the ordinary way, at its usual cost and timing and with free choice of targets.
      - key: hidden_redundant
        numbers: {"1.5": "811.4", "1.4": "811.4", "1.3": "811.4", "1.2": "737.4", "1.1": "727.4"}
        says: Having Hidden twice is no different from having it once.
      - key: hidden_can_be_checked
        numbers: {"1.5": "811.5", "1.4": "811.5", "1.3": "811.5", "1.2": "737.5", "1.1": "727.5"}
        says: Effects can ask whether a card has Hidden.
      - key: facedown_lacks_hidden
        numbers: {"1.5": "811.5.a", "1.4": "811.5.a", "1.3": "811.5.a", "1.2": "737.5.a", "1.1": "727.5.a"}
        says: While facedown, a card does not count as having Hidden.
      - key: hidden_gains_reaction
        numbers: {"1.5": "811.6", "1.4": "811.6", "1.3": "811.6", "1.2": "737.6", "1.1": "727.6"}
        says: A facedown card has Reaction from the turn after it was hidden, and not before.
      - key: hidden_reaction_private
        numbers: {"1.5": "811.6.a", "1.4": "811.6.a", "1.3": "811.6.a", "1.2": "737.6.a", "1.1": "727.6.a"}
        says: The Reaction that a facedown card gains is not public knowledge.

  - key: legion
    numbers: {"1.5": "812", "1.4": "812", "1.3": "812", "1.2": "738", "1.1": "728"}
    title: Legion
    summary: The ability is on once you have played another card this turn.
    rules:
      - key: legion_keyword
        numbers: {"1.5": "812.1", "1.4": "812.1", "1.3": "812.1", "1.2": "738.1", "1.1": "728.1"}
        says: Legion is a dependent keyword.
        see: [dependent_keywords]
      - key: legion_defined
        numbers: {"1.5": "812.1.b.1", "1.4": "812.1.b.1", "1.3": "812.1.b.1", "1.2": "738.1.c.2", "1.1": "728.1.c.2"}
        says: A Legion ability works if its controller has played some other card this turn.
      - key: legion_counts_finalized
        numbers: {"1.5": "812.1.c", "1.4": "812.1.c", "1.3": "812.1.c"}
        says: Any other card that you finalized this turn switches Legion on, even one that was countered.
      - key: legion_one_card_enough
        numbers: {"1.5": "812.2", "1.4": "812.2", "1.3": "812.2", "1.2": "738.2", "1.1": "728.2"}
        says: One card played is enough for all of a player's Legion abilities.

  - key: reaction
    numbers: {"1.5": "813", "1.4": "813", "1.3": "813", "1.2": "739", "1.1": "729"}
    title: Reaction
    summary: The card or ability may be played whenever an Action could, and also in response on a chain.
    rules:
      - key: reaction_keyword
        numbers: {"1.5": "813.1", "1.4": "813.1", "1.3": "813.1", "1.2": "739.1", "1.1": "729.1"}
        says: Reaction is a permission about timing, found on cards and abilities.
      - key: reaction_includes_action
        numbers: {"1.5": "813.1.b", "1.4": "813.1.b", "1.3": "813.1.b", "1.2": "739.1.b", "1.1": "729.1.b"}
        says: Reaction allows everything that Action allows.
      - key: reaction_when_closed
        numbers: {"1.5": "813.1.c", "1.4": "813.1.c", "1.3": "813.1.c", "1.2": "739.1.c", "1.1": "729.1.c"}
        says: Reaction also allows playing onto a chain, whoever's turn it is.
      - key: reaction_card
        numbers: {"1.5": "813.1.c.1", "1.4": "813.1.c.1", "1.3": "813.1.c.1", "1.2": "739.1.c.2", "1.1": "729.1.c.2"}
        says: A card with Reaction can be played in response, on any player's turn.
      - key: reaction_ability
        numbers: {"1.5": "813.1.c.2", "1.4": "813.1.c.2", "1.3": "813.1.c.2", "1.2": "739.1.c.3", "1.1": "729.1.c.3"}
        says: An ability with Reaction can be activated in response, on any player's turn.
      - key: reaction_keeps_default
        numbers: {"1.5": "813.2", "1.4": "813.2", "1.3": "813.2", "1.2": "739.2", "1.1": "729.2"}
        says: Something with Reaction can still be played at all the ordinary times.
      - key: reaction_only_timing
        numbers: {"1.5": "813.3", "1.4": "813.3", "1.3": "813.3", "1.2": "739.3", "1.1": "729.3"}
        says: Reaction changes when something can be played and nothing else.
      - key: reaction_unit_locations
        numbers: {"1.5": "813.3.a", "1.4": "813.3.a", "1.3": "813.3.a", "1.2": "739.3.a", "1.1": "729.3.a"}
        says: A unit with Reaction still goes only to its player's base or a battlefield of theirs.
      - key: conditional_reaction
        numbers: {"1.5": "813.4", "1.4": "813.4", "1.3": "813.4"}
        says: Something granted Reaction on a condition has it only while the condition holds.
      - key: conditional_reaction_attempt
        numbers: {"1.5": "813.4.a", "1.4": "813.4.a", "1.3": "813.4.a"}
        says: It may be played as a Reaction if playing it could make the condition true.
      - key: conditional_reaction_undone
        numbers: {"1.5": "813.4.b", "1.4": "813.4.b", "1.3": "813.4.b"}
        says: If the condition for Reaction is false at the legality check, the play is undone.

  - key: shield
    numbers: {"1.5": "814", "1.4": "814", "1.3": "814", "1.2": "740", "1.1": "730"}
    title: Shield
    summary: The unit has extra Might while it is a defender.
    rules:
      - key: shield_keyword
        numbers: {"1.5": "814.1", "1.4": "814.1", "1.3": "814.1", "1.2": "740.1", "1.1": "730.1"}
        says: Shield is a passive ability of units.
      - key: shield_default_one
        numbers: {"1.5": "814.1.b.3", "1.4": "814.1.b.3", "1.3": "814.1.b.3", "1.2": "740.1.b.3", "1.1": "730.1.b.3"}
        says: Shield without a number is Shield 1.
      - key: shield_adds_might
        numbers: {"1.5": "814.1.c", "1.4": "814.1.c", "1.3": "814.1.c", "1.2": "740.1.c", "1.1": "730.1.c"}
        says: A unit with Shield X has +X Might while it is a defender.
      - key: shield_needs_designation
        numbers: {"1.5": "814.1.d", "1.4": "814.1.d", "1.3": "814.1.d", "1.2": "740.1.d", "1.1": "730.1.d"}
        says: Shield counts only once the unit has been made a defender in a combat.
      - key: shield_lasts
        numbers: {"1.5": "814.1.d.1", "1.4": "814.1.d.1", "1.3": "814.1.d.1", "1.2": "740.1.d.1", "1.1": "730.1.d.1"}
        says: Shield goes on applying until the unit stops being a defender.
      - key: shield_sums
        numbers: {"1.5": "814.2", "1.4": "814.2", "1.3": "814.2", "1.2": "740.2", "1.1": "730.2"}
        says: Shield from several sources adds up.

  - key: tank
    numbers: {"1.5": "815", "1.4": "815", "1.3": "815", "1.2": "741", "1.1": "731"}
    title: Tank
    summary: Combat damage has to be assigned to this unit first.
    rules:
      - key: tank_keyword
        numbers: {"1.5": "815.1", "1.4": "815.1", "1.3": "815.1", "1.2": "741.1", "1.1": "731.1"}
        says: Tank is a passive ability of units.
      - key: tank_assigned_first
        numbers: {"1.5": "815.1.b", "1.4": "815.1.b", "1.3": "815.1.b", "1.2": "741.1.b", "1.1": "731.1.b"}
        says: A unit with Tank has to be assigned lethal combat damage ahead of its side's units without Tank.
      - key: tank_only_assignment
        numbers: {"1.5": "815.1.c", "1.4": "815.1.c", "1.3": "815.1.c", "1.2": "741.1.c", "1.1": "731.1.c"}
        says: Tank affects nothing but the assigning of combat damage.
      - key: tank_lethal_in_full
        numbers: {"1.5": "815.1.c.1", "1.4": "815.1.c.1", "1.3": "815.1.c.1", "1.2": "741.1.c.1", "1.1": "731.1.c.1"}
        says: With Tank too, each unit gets lethal damage before the next gets any.
      - key: several_tanks
        numbers: {"1.5": "815.1.c.2", "1.4": "815.1.c.2", "1.3": "815.1.c.2", "1.2": "741.1.c.2", "1.1": "731.1.c.2"}
        says: Several Tanks can be taken in any order, but all come before the other units.
      - key: tank_redundant
        numbers: {"1.5": "815.2", "1.4": "815.2", "1.3": "815.2", "1.2": "741.2", "1.1": "731.2"}
        says: Having Tank twice is no different from having it once.

  - key: temporary
    numbers: {"1.5": "816", "1.4": "816", "1.3": "816", "1.2": "742", "1.1": "732"}
    title: Temporary
    summary: The permanent is killed as its controller's Beginning Phase starts, before scoring.
    rules:
      - key: temporary_keyword
        numbers: {"1.5": "816.1", "1.4": "816.1", "1.3": "816.1", "1.2": "742.1", "1.1": "732.1"}
        says: Temporary is a triggered ability of permanents.
      - key: temporary_kills
        numbers: {"1.5": "816.1.b", "1.4": "816.1.b", "1.3": "816.1.b", "1.2": "742.1.b", "1.1": "732.1.b"}
        says: A Temporary permanent is killed as its controller's Beginning Phase starts, too early to hold a battlefield.
      - key: temporary_trigger
        numbers: {"1.5": "816.1.c", "1.4": "816.1.c", "1.3": "816.1.c", "1.2": "742.1.c", "1.1": "732.1.c"}
        says: Temporary triggers when the Beginning Phase of the permanent's controller starts.
      - key: temporary_redundant
        numbers: {"1.5": "816.2", "1.4": "816.2", "1.3": "816.2", "1.2": "742.2", "1.1": "732.2"}
        says: Having Temporary twice is no different from having it once.
      - key: temporary_triggers_once
        numbers: {"1.5": "816.2.a", "1.4": "816.2.a", "1.3": "816.2.a"}
        says: Temporary triggers once, however many times a permanent has it.

  - key: vision
    numbers: {"1.5": "817", "1.4": "817", "1.3": "817", "1.2": "743", "1.1": "733"}
    title: Vision
    summary: When the permanent is played, its controller predicts.
    rules:
      - key: vision_keyword
        numbers: {"1.5": "817.1", "1.4": "817.1", "1.3": "817.1", "1.2": "743.1", "1.1": "733.1"}
        says: Vision is a triggered ability of permanents.
      - key: vision_predicts
        numbers: {"1.5": "817.1.b", "1.4": "817.1.b", "1.3": "817.1.b", "1.2": "743.1.b", "1.1": "733.1.b"}
        says: Playing a permanent with Vision lets its controller predict.
        see: [predict]
      - key: vision_on_entry
        numbers: {"1.5": "817.1.c", "1.4": "817.1.c", "1.3": "817.1.c", "1.2": "743.1.c", "1.1": "733.1.c"}
        says: Vision triggers as the played permanent enters the board.
      - key: vision_each_triggers
        numbers: {"1.5": "817.2", "1.4": "817.2", "1.3": "817.2", "1.2": "743.2", "1.1": "733.2"}
        says: Every Vision on a permanent triggers by itself.
      - key: vision_separate_choices
        numbers: {"1.5": "817.2.a", "1.4": "817.2.a", "1.3": "817.2.a", "1.2": "743.2.a", "1.1": "733.2.a"}
        says: Whether to recycle is decided anew for each Vision.
      - key: vision_same_card
        numbers: {"1.5": "817.2.b", "1.4": "817.2.b", "1.3": "817.2.b", "1.2": "743.2.b", "1.1": "733.2.b"}
        says: A card left on top by one Vision is the card that the next one sees.

  - key: equip
    numbers: {"1.5": "818", "1.4": "818", "1.3": "818", "1.2": "744"}
    title: Equip
    summary: Pay the cost to attach this Equipment to a unit you control.
    rules:
      - key: equip_keyword
        numbers: {"1.5": "818.1", "1.4": "818.1", "1.3": "818.1", "1.2": "744.1"}
        says: Equip is an activated ability of Equipment.
      - key: equip_attaches
        numbers: {"1.5": "818.1.b", "1.4": "818.1.b", "1.3": "818.1.b", "1.2": "744.1.b"}
        says: Paying for Equip attaches the Equipment to the chosen unit.
      - key: equip_targets
        numbers: {"1.5": "818.1.b.1", "1.4": "818.1.b.1", "1.3": "818.1.b.1", "1.2": "744.1.b.1"}
        says: The unit chosen for Equip is a target.
      - key: equip_unit_is_bearer
        numbers: {"1.5": "818.1.b.2", "1.4": "818.1.b.2", "1.3": "818.1.b.2", "1.2": "744.1.b.2"}
        says: The unit chosen for Equip becomes the Top-Most Card.
      - key: equip_triggers_above
        numbers: {"1.5": "818.1.c.1", "1.4": "818.1.c.1", "1.3": "818.1.c.1", "1.2": "744.1.c.1"}
        says: Triggers caused by choosing or paying for Equip go on the chain above it.
      - key: equip_own_unit
        numbers: {"1.5": "818.1.c.2", "1.4": "818.1.c.2", "1.3": "818.1.c.2", "1.2": "744.1.c.2"}
        says: Equip attaches the gear to one of its controller's own units.
      - key: equip_any_costs
        numbers: {"1.5": "818.1.c.3", "1.4": "818.1.c.3", "1.3": "818.1.c.3", "1.2": "744.1.c.3"}
        says: An Equip cost can include things other than resources.
      - key: equip_cost_altered
        numbers: {"1.5": "818.1.c.4", "1.4": "818.1.c.4", "1.3": "818.1.c.4", "1.2": "744.1.c.4"}
        says: Text that changes an Equip cost counts when it is paid.
      - key: equip_timing_altered
        numbers: {"1.5": "818.1.c.5", "1.4": "818.1.c.5", "1.3": "818.1.c.5", "1.2": "744.1.c.5"}
        says: An Equip ability's text can change its timing or what it may target.
      - key: equipped_event
        numbers: {"1.5": "818.2", "1.4": "818.2", "1.3": "818.2", "1.2": "744.2"}
        says: A unit has been equipped once Equip attaches the gear to it.
      - key: equipping_can_trigger
        numbers: {"1.5": "818.2.a", "1.4": "818.2.a", "1.3": "818.2.a", "1.2": "744.2.a"}
        says: Abilities can trigger on a unit being equipped.
      - key: equipped_state
        numbers: {"1.5": "818.3", "1.4": "818.3", "1.3": "818.3", "1.2": "744.3"}
        says: A card is equipped while it has Equipment attached.
      - key: equipped_tracks_attachment
        numbers: {"1.5": "818.3.a", "1.4": "818.3.a", "1.3": "818.3.a", "1.2": "744.3.a"}
        says: Being equipped starts and ends with the Equipment being attached.
      - key: equipped_by_any
        numbers: {"1.5": "818.3.b", "1.4": "818.3.b", "1.3": "818.3.b", "1.2": "744.3.b"}
        says: One attached Equipment is enough for a card to be equipped.
      - key: equipped_by_equip_card
        numbers: {"1.5": "818.3.c", "1.4": "818.3.c", "1.3": "818.3.c", "1.2": "744.3.c"}
        says: A bearer counts as equipped when a card with Equip is on it.
      - key: several_equips
        numbers: {"1.5": "818.4", "1.4": "818.4", "1.3": "818.4", "1.2": "744.4"}
        says: Each Equip on a gear is a separate ability with its own cost.
      - key: inactive_equip_visible
        numbers: {"1.5": "818.5.a", "1.4": "818.5.a", "1.3": "818.5.a", "1.2": "744.6"}
        says: A gear still has Equip, for effects that ask, while its text is inactive.

  - key: quick_draw
    numbers: {"1.5": "819", "1.4": "819", "1.3": "819", "1.2": "745"}
    title: Quick-Draw
    summary: The gear has Reaction, and attaches to one of your units when played.
    rules:
      - key: quick_draw_keyword
        numbers: {"1.5": "819.1", "1.4": "819.1", "1.3": "819.1", "1.2": "745.1"}
        says: Quick-Draw is both a timing permission and a triggered ability, found on Equipment.
      - key: quick_draw_reaction
        numbers: {"1.5": "819.1.b", "1.4": "819.1.b", "1.3": "819.1.b", "1.2": "745.1.b"}
        says: A card with Quick-Draw has Reaction.
      - key: quick_draw_timing
        numbers: {"1.5": "819.1.c", "1.4": "819.1.c", "1.3": "819.1.c", "1.2": "745.1.c"}
        says: Quick-Draw gets a gear played and attached at Reaction speed.
      - key: quick_draw_attaches
        numbers: {"1.5": "819.1.d", "1.4": "819.1.d", "1.3": "819.1.d", "1.2": "745.1.d"}
        says: Playing a gear with Quick-Draw triggers attaching it to one of its controller's units.
      - key: quick_draw_redundant
        numbers: {"1.5": "819.2", "1.4": "819.2", "1.3": "819.2", "1.2": "745.2"}
        says: Having Quick-Draw twice is no different from having it once.

  - key: repeat
    numbers: {"1.5": "820", "1.4": "820", "1.3": "820", "1.2": "746"}
    title: Repeat
    summary: Pay the extra cost as you play it, and its instructions are carried out once more.
    rules:
      - key: repeat_keyword
        numbers: {"1.5": "820.1", "1.4": "820.1", "1.3": "820.1", "1.2": "746.1"}
        says: Repeat is an optional additional cost on spells and abilities.
      - key: repeat_optional
        numbers: {"1.5": "820.1.b", "1.4": "820.1.b", "1.3": "820.1.b", "1.2": "746.1.b"}
        says: A player may pay for Repeat to get the effect a second time.
      - key: repeat_paid_on_play
        numbers: {"1.5": "820.1.c.1", "1.4": "820.1.c.1", "1.3": "820.1.c.1", "1.2": "746.1.c.1"}
        says: Repeat is paid for, as an additional cost, while the spell or ability is played.
      - key: repeat_each_optional
        numbers: {"1.5": "820.1.c.2", "1.4": "820.1.c.2", "1.3": "820.1.c.2", "1.2": "746.1.c.2"}
        says: With several Repeats, each can be paid or left.
      - key: repeat_paid_once
        numbers: {"1.5": "820.1.c.3", "1.4": "820.1.c.3", "1.3": "820.1.c.3", "1.2": "746.1.c.3"}
        says: One Repeat cost cannot be paid twice.
      - key: repeat_executes_again
        numbers: {"1.5": "820.1.d", "1.4": "820.1.d", "1.3": "820.1.d", "1.2": "746.1.d"}
        says: With Repeat paid, the item's instructions are carried out once more as it resolves.
      - key: repeat_same_resolution
        numbers: {"1.5": "820.1.d.1", "1.4": "820.1.d.1", "1.3": "820.1.d.1", "1.2": "746.1.d.1"}
        says: The extra execution is part of the same resolution.
      - key: repeat_resolution_only
        numbers: {"1.5": "820.1.d.2", "1.4": "820.1.d.2"}
        says: Repeat does not redo instructions that belong to another moment than resolution.
      - key: repeat_choices_upfront
        numbers: {"1.5": "820.2", "1.4": "820.2", "1.3": "820.2", "1.2": "746.2"}
        says: The choices for a repeated execution are made when the spell or ability is played.
      - key: repeat_choices_may_differ
        numbers: {"1.5": "820.2.a", "1.4": "820.2.a", "1.3": "820.2.a", "1.2": "746.2.a"}
        says: A repeated execution may have other modes and targets, or the same ones.
      - key: several_repeats
        numbers: {"1.5": "820.3", "1.4": "820.3", "1.3": "820.3", "1.2": "746.3"}
        says: Each Repeat that is paid adds one execution.
      - key: repeat_played_once
        numbers: {"1.5": "820.3.a", "1.4": "820.3.a", "1.3": "820.3.a", "1.2": "746.3.a"}
        says: A repeated spell or ability has been played only once.

  - key: weaponmaster
    numbers: {"1.5": "821", "1.4": "821", "1.3": "821", "1.2": "747"}
    title: Weaponmaster
    summary: When the unit is played, you may attach one of your Equipment to it for its Equip cost less 1 Power of any domain.
    rules:
      - key: weaponmaster_keyword
        numbers: {"1.5": "821.1", "1.4": "821.1", "1.3": "821.1", "1.2": "747.1"}
        says: Weaponmaster is a triggered ability of units.
      - key: weaponmaster_play_effect
        numbers: {"1.5": "821.1.b", "1.4": "821.1.b", "1.3": "821.1.b", "1.2": "747.1.b"}
        says: Weaponmaster is a play effect that attaches an Equipment of yours at a discount, whatever Equip's usual timing.
      - key: weaponmaster_attaches
        numbers: {"1.5": "821.1.c", "1.4": "821.1.c", "1.3": "821.1.c", "1.2": "747.1.c"}
        says: On playing the unit, you may choose your Equipment, even an attached one, and pay its Equip cost less [A] to attach it.
      - key: weaponmaster_any_equipment
        numbers: {"1.5": "821.1.c.1", "1.4": "821.1.c.1", "1.3": "821.1.c.1", "1.2": "747.1.c.1"}
        says: Weaponmaster can choose an Equipment that has no Equip ability.
      - key: weaponmaster_cost
        numbers: {"1.5": "821.1.c.2", "1.4": "821.1.c.2", "1.3": "821.1.c.2", "1.2": "747.1.c.2"}
        says: Weaponmaster starts from what Equip would cost for that unit, with its modifiers.
      - key: weaponmaster_no_play_discount
        numbers: {"1.5": "821.1.c.2.a"}
        says: Discounts for playing an activated ability do not apply to Weaponmaster's payment.
      - key: weaponmaster_equip_discount
        numbers: {"1.5": "821.1.c.2.b"}
        says: Discounts on Equip costs as such do apply to Weaponmaster's payment.
      - key: weaponmaster_nothing_to_reduce
        numbers: {"1.5": "821.1.c.3", "1.4": "821.1.c.3", "1.3": "821.1.c.3", "1.2": "747.1.c.3"}
        says: An Equip cost with no [A] in it is paid in full.
      - key: weaponmaster_no_equip_cost
        numbers: {"1.5": "821.1.c.4", "1.4": "821.1.c.4", "1.3": "821.1.c.4", "1.2": "747.1.c.4"}
        says: An Equipment without an Equip cost cannot be paid for with Weaponmaster.
      - key: weaponmaster_fails
        numbers: {"1.5": "821.1.c.5", "1.4": "821.1.c.5", "1.3": "821.1.c.5", "1.2": "747.1.c.5"}
        says: If the cost cannot be paid or the Equipment cannot be shifted, it stays as it is.
      - key: weaponmaster_not_equip
        numbers: {"1.5": "821.1.c.6", "1.4": "821.1.c.6", "1.3": "821.1.c.6", "1.2": "747.1.c.6"}
        says: Weaponmaster neither activates Equip nor chooses its own unit.
      - key: several_weaponmasters
        numbers: {"1.5": "821.1.c.7", "1.4": "821.1.c.7", "1.3": "821.1.c.7", "1.2": "747.2"}
        says: Every Weaponmaster on a unit triggers by itself, with its own target.
      - key: weaponmaster_same_target
        numbers: {"1.5": "821.1.d", "1.4": "821.1.d", "1.3": "821.1.d", "1.2": "747.2.a"}
        says: Several Weaponmaster triggers on one Equipment each resolve in turn.
      - key: weaponmaster_idle_on_board
        numbers: {"1.5": "821.2", "1.4": "821.2", "1.3": "821.2", "1.2": "747.3"}
        says: Weaponmaster does nothing more once the unit is on the board.

  - key: ambush
    numbers: {"1.5": "822", "1.4": "822", "1.3": "822"}
    title: Ambush
    summary: The unit may be played, as a Reaction, to a battlefield where you have units.
    rules:
      - key: ambush_keyword
        numbers: {"1.5": "822.1", "1.4": "822.1", "1.3": "822.1"}
        says: Ambush is a passive ability, normally of units.
      - key: ambush_defined
        numbers: {"1.5": "822.1.b", "1.4": "822.1.b", "1.3": "822.1.b"}
        says: A unit with Ambush may be played to a battlefield where its player has units, and has Reaction when it is.
      - key: ambush_adds_locations
        numbers: {"1.5": "822.1.c", "1.4": "822.1.c", "1.3": "822.1.c"}
        says: Ambush adds to the places that can be chosen for the unit.
      - key: ambush_as_verb
        numbers: {"1.5": "822.1.d", "1.4": "822.1.d"}
        says: To "ambush" is to play a unit with the permissions that Ambush gives.
      - key: ambush_redundant
        numbers: {"1.5": "822.2", "1.4": "822.2", "1.3": "822.2"}
        says: Having Ambush twice is no different from having it once.
      - key: ambush_needs_units
        numbers: {"1.5": "822.3", "1.4": "822.3", "1.3": "822.3"}
        says: Ambush stops allowing the battlefield if the player's units there are gone before the unit is finalized.
      - key: ambush_other_permission
        numbers: {"1.5": "822.3.a", "1.4": "822.3.a", "1.3": "822.3.a"}
        says: Another permission may still allow that battlefield when Ambush does not.

  - key: hunt
    numbers: {"1.5": "823", "1.4": "823", "1.3": "823"}
    title: Hunt
    summary: When the unit conquers or holds, its controller gains XP.
    rules:
      - key: hunt_keyword
        numbers: {"1.5": "823.1", "1.4": "823.1", "1.3": "823.1"}
        says: Hunt is a triggered ability of units.
      - key: hunt_conquer_and_hold
        numbers: {"1.5": "823.1.b", "1.4": "823.1.b", "1.3": "823.1.b"}
        says: Hunt counts as a conquer effect and as a hold effect.
      - key: hunt_gains_xp
        numbers: {"1.5": "823.1.c.1", "1.4": "823.1.c.1", "1.3": "823.1.c.1"}
        says: A unit with Hunt X earns its controller X XP when it conquers or holds.
        see: [xp]
      - key: hunt_default_one
        numbers: {"1.5": "823.1.c.2", "1.4": "823.1.c.2", "1.3": "823.1.c.2"}
        says: Hunt without a number is Hunt 1.
      - key: hunt_sums
        numbers: {"1.5": "823.2", "1.4": "823.2", "1.3": "823.2"}
        says: Hunt from several sources adds up.

  - key: level
    numbers: {"1.5": "824", "1.4": "824", "1.3": "824"}
    title: Level
    summary: The ability is on while its controller has at least that much XP.
    rules:
      - key: level_keyword
        numbers: {"1.5": "824.1", "1.4": "824.1", "1.3": "824.1"}
        says: Level is a dependent keyword.
        see: [dependent_keywords]
      - key: level_defined
        numbers: {"1.5": "824.1.b.1", "1.4": "824.1.b.1", "1.3": "824.1.b.1"}
        says: A Level N ability works while its controller has at least N XP.
      - key: level_active
        numbers: {"1.5": "824.1.c", "1.4": "824.1.c", "1.3": "824.1.c"}
        says: A Level ability stays on for as long as its controller has the XP.
      - key: level_new_controller
        numbers: {"1.5": "824.1.c.1", "1.4": "824.1.c.1", "1.3": "824.1.c.1"}
        says: When the card changes sides, its new controller's XP is what counts.
      - key: level_lost
        numbers: {"1.5": "824.1.d", "1.4": "824.1.d", "1.3": "824.1.d"}
        says: A Level ability switches off the moment its controller's XP drops below the number.

  - key: unique
    numbers: {"1.5": "825", "1.4": "825", "1.3": "825"}
    title: Unique
    summary: A deck may hold only one copy of the card.
    nothing_to_run: It restricts deck building and does nothing in play.
    rules:
      - key: unique_keyword
        numbers: {"1.5": "825.1", "1.4": "825.1", "1.3": "825.1"}
        says: Unique is a limit on deck building.
      - key: unique_restricts_deck
        numbers: {"1.5": "825.3", "1.4": "825.3", "1.3": "825.2"}
        says: Unique stands for no ability, and only limits what a deck may hold.
      - key: unique_one_copy
        numbers: {"1.5": "825.3.a", "1.4": "825.3.a", "1.3": "825.2.a"}
        says: A deck may hold just one copy of a Unique card.
      - key: unique_signature
        numbers: {"1.5": "825.3.b", "1.4": "825.3.b", "1.3": "825.2.b"}
        says: A Unique Signature card counts among the three Signature cards and is still limited to one copy.
      - key: unique_idle_in_play
        numbers: {"1.5": "825.4", "1.4": "825.4", "1.3": "825.3"}
        says: Unique does nothing during a game.

  - key: backline
    numbers: {"1.5": "826", "1.4": "826", "1.3": "826"}
    title: Backline
    summary: Combat damage has to be assigned to this unit last.
    rules:
      - key: backline_keyword
        numbers: {"1.5": "826.1", "1.4": "826.1", "1.3": "826.1"}
        says: Backline is a passive ability of units.
      - key: backline_assigned_last
        numbers: {"1.5": "826.3", "1.4": "826.3", "1.3": "826.3"}
        says: A unit with Backline is assigned combat damage only after its side's units without Backline have lethal damage.
      - key: backline_only_assignment
        numbers: {"1.5": "826.4", "1.4": "826.4", "1.3": "826.4"}
        says: Backline affects nothing but the assigning of combat damage.
      - key: backline_lethal_in_full
        numbers: {"1.5": "826.4.a", "1.4": "826.4.a", "1.3": "826.4.a"}
        says: With Backline too, each unit gets lethal damage before the next gets any.
      - key: several_backlines
        numbers: {"1.5": "826.4.b", "1.4": "826.4.b", "1.3": "826.4.b"}
        says: Several Backline units can be taken in any order, but all come after the other units.
      - key: backline_redundant
        numbers: {"1.5": "826.5", "1.4": "826.5", "1.3": "826.5"}
        says: Having Backline twice is no different from having it once.

  - key: empower
    numbers: {"1.5": "827", "1.4": "827"}
    title: Empower
    summary: Pay the cost to make this object Empowered, if it is not already.
    rules:
      - key: empower_keyword
        numbers: {"1.5": "827.1", "1.4": "827.1"}
        says: Empower is an activated ability of permanents and legends.
      - key: empower_own_source
        numbers: {"1.5": "827.1.b", "1.4": "827.1.b"}
        says: Paying for Empower empowers the object that has the ability.
        see: [empower_action]
      - key: empower_no_target
        numbers: {"1.5": "827.1.b.1", "1.4": "827.1.b.1"}
        says: Empower does not target its own source.
      - key: empower_only_once
        numbers: {"1.5": "827.1.c.1", "1.4": "827.1.c.1"}
        says: Empower can be activated only while its source is not Empowered.
      - key: empower_any_costs
        numbers: {"1.5": "827.1.c.2", "1.4": "827.1.c.2"}
        says: An Empower cost can include things other than resources.
      - key: empower_cost_altered
        numbers: {"1.5": "827.1.c.3", "1.4": "827.1.c.3"}
        says: Text that changes an Empower cost counts whenever that cost is read.
      - key: empower_timing_altered
        numbers: {"1.5": "827.1.c.4", "1.4": "827.1.c.4"}
        says: An Empower ability's text can change its timing.
      - key: empower_again_allowed
        numbers: {"1.5": "827.1.c.5"}
        says: An object that may be empowered several times can use Empower while Empowered.
      - key: empower_completes
        numbers: {"1.5": "827.2", "1.4": "827.2"}
        says: The source becomes Empowered when its Empower ability resolves.
      - key: empower_can_trigger
        numbers: {"1.5": "827.2.a", "1.4": "827.2.a"}
        says: Abilities can trigger on a source being empowered by its keyword.
      - key: several_empowers
        numbers: {"1.5": "827.3", "1.4": "827.3"}
        says: Each Empower on an object is a separate ability with its own cost.

  - key: empowered
    numbers: {"1.5": "828", "1.4": "828"}
    title: Empowered
    summary: The ability is on while its object is Empowered.
    rules:
      - key: empowered_keyword
        numbers: {"1.5": "828.1", "1.4": "828.1"}
        says: Empowered is a dependent keyword.
        see: [dependent_keywords]
      - key: empowered_defined
        numbers: {"1.5": "828.1.b.1", "1.4": "828.1.b.1"}
        says: An Empowered ability works while its object has that status.
      - key: empowered_active
        numbers: {"1.5": "828.1.c", "1.4": "828.1.c"}
        says: An Empowered ability stays on for as long as the status lasts.
      - key: empowered_trigger_fires
        numbers: {"1.5": "828.1.d", "1.4": "828.1.d"}
        says: An Empowered ability that triggers on becoming Empowered does fire at that moment.

  - key: flow
    numbers: {"1.5": "829", "1.4": "829"}
    title: Flow
    summary: The spell may be played from the trash for its Flow cost, and is then banished.
    rules:
      - key: flow_keyword
        numbers: {"1.5": "829.1", "1.4": "829.1"}
        says: Flow is a passive ability of spells.
      - key: flow_from_trash
        numbers: {"1.5": "829.1.b", "1.4": "829.1.b"}
        says: A spell with Flow can be played out of its owner's trash for the Flow cost, and is banished afterwards.
      - key: flow_banishes
        numbers: {"1.5": "829.1.b.1", "1.4": "829.1.b.1"}
        says: A spell finalized by Flow is banished however it leaves the chain, even if countered, unless its own text moves it.
      - key: flow_same_timing
        numbers: {"1.5": "829.1.b.2", "1.4": "829.1.b.2"}
        says: Flow changes where a spell is played from, but not when.
      - key: flow_replaces_cost
        numbers: {"1.5": "829.1.c.1", "1.4": "829.1.c.1"}
        says: The Flow cost takes the place of the spell's base cost.
      - key: flow_any_costs
        numbers: {"1.5": "829.1.c.2", "1.4": "829.1.c.2"}
        says: A Flow cost can include things other than resources.
      - key: several_flows
        numbers: {"1.5": "829.1.c.3", "1.4": "829.1.c.3"}
        says: With several Flow costs, the player picks which to pay.

  - key: deploy
    numbers: {"1.5": "830"}
    title: Deploy
    summary: The gear is played to any battlefield and stays there, until an opponent holds that battlefield.
    rules:
      - key: deploy_keyword
        numbers: {"1.5": "830.1"}
        says: Deploy is both a passive and a triggered ability of gear.
      - key: deploy_defined
        numbers: {"1.5": "830.1.b"}
        says: Gear with Deploy goes only to a battlefield, is not recalled from it, and is killed when an opponent holds there.
      - key: deploy_any_battlefield
        numbers: {"1.5": "830.1.b.1"}
        says: Gear with Deploy may be played to any battlefield, even an open or enemy one.
      - key: deploy_can_move
        numbers: {"1.5": "830.1.b.2"}
        says: Effects can move gear that has Deploy.
      - key: deploy_not_recalled
        numbers: {"1.5": "830.1.b.3"}
        says: A cleanup leaves gear with Deploy at its battlefield.
      - key: deploy_redundant
        numbers: {"1.5": "830.2"}
        says: Having Deploy twice is no different from having it once.

  - key: disarm
    numbers: {"1.5": "831"}
    title: Disarm
    summary: When the unit attacks, an enemy unit there loses Might for the turn.
    rules:
      - key: disarm_keyword
        numbers: {"1.5": "831.1"}
        says: Disarm is a triggered ability of units.
      - key: disarm_attack_trigger
        numbers: {"1.5": "831.1.b"}
        says: Disarm counts as an attack trigger.
      - key: disarm_default_one
        numbers: {"1.5": "831.1.c.3"}
        says: Disarm without a number is Disarm 1.
      - key: disarm_lowers_might
        numbers: {"1.5": "831.1.d"}
        says: When a unit with Disarm X attacks, one enemy unit there gets -X Might for the turn.
      - key: disarm_triggers_once
        numbers: {"1.5": "831.1.d.1"}
        says: Disarm triggers once, for its whole total, however many times the unit has it.
      - key: disarm_sums
        numbers: {"1.5": "831.2"}
        says: Disarm from several sources adds up.

  - key: show_off
    numbers: {"1.5": "832"}
    title: Show Off
    summary: As you play the card you may reveal from hand, or point out on your board, what it asks for, to feed its other text.
    rules:
      - key: show_off_keyword
        numbers: {"1.5": "832.1"}
        says: Show Off is a passive ability of cards.
      - key: show_off_object
        numbers: {"1.5": "832.1.b.1"}
        says: Show Off can ask for one thing or several, of a given type or quality.
      - key: show_off_defined
        numbers: {"1.5": "832.1.c"}
        says: While playing the card, you may show what it asks for by revealing it from hand or picking it among friendly objects on the board.
      - key: show_off_linked
        numbers: {"1.5": "832.1.c.1"}
        says: Linked text can ask whether you showed off.
      - key: show_off_when_finalizing
        numbers: {"1.5": "832.1.c.2"}
        says: The controller decides whether to show off while the card is being finalized.
      - key: show_off_mixed_set
        numbers: {"1.5": "832.1.c.3"}
        says: A set that is shown off may mix cards in hand with objects on the board.
      - key: shown_may_leave
        numbers: {"1.5": "832.1.c.4"}
        says: The card is still finalized if what was shown off leaves its zone in the meantime.
      - key: show_off_information
        numbers: {"1.5": "832.1.d"}
        says: Linked text can use information about what was shown off.
      - key: show_off_snapshot
        numbers: {"1.5": "832.1.d.1"}
        says: What was shown off is read at the moment of showing, and later changes do not count.
      - key: several_show_offs
        numbers: {"1.5": "832.2"}
        says: Each Show Off on a card is separate.
      - key: show_off_same_source
        numbers: {"1.5": "832.2.a"}
        says: Text about showing off refers to the Show Off from its own source, or to all on the card if it has none.
