topic: Modes of play
sections:
  - key: modes_of_play
    numbers: {"1.5": "483", "1.4": "481", "1.3": "476", "1.2": "458", "1.1": "454"}
    title: Modes of Play
    summary: A mode fixes the players, teams, Victory Score, battlefields, setup and first turns.
    nothing_to_run: It only lists what each mode has to define.
    rules:
      - key: mode_variables
        numbers: {"1.5": "485", "1.4": "483", "1.3": "478", "1.2": "460", "1.1": "456"}
        says: Each mode sets the number of players, the teams, the Victory Score, the battlefields, the setup and the first turns.
      - key: mode_victory_score
        numbers: {"1.5": "485.3", "1.4": "483.3", "1.3": "478.3", "1.2": "460.3", "1.1": "456.3"}
        says: The Victory Score is the number of points that a player or team needs to win.
      - key: mode_battlefield_count
        numbers: {"1.5": "485.4", "1.4": "483.4", "1.3": "478.4", "1.2": "460.4", "1.1": "456.4"}
        says: The mode says how many of the players' battlefields are used.
      - key: mode_first_turn
        numbers: {"1.5": "485.7", "1.4": "483.7", "1.3": "478.7", "1.2": "460.7", "1.1": "456.7"}
        says: The mode can adjust each player's first turn.

  - key: sanctioned_modes
    numbers: {"1.5": "486", "1.4": "484", "1.3": "479", "1.2": "461", "1.1": "457"}
    title: Sanctioned Modes
    summary: The official modes are Duel, Match, Skirmish, War and Magma Chamber.
    nothing_to_run: A heading over rules 487 to 491.
    rules: []

  - key: duel
    numbers: {"1.5": "487", "1.4": "485", "1.3": "480", "1.2": "462", "1.1": "458"}
    title: 1v1 (Duel)
    summary: One game for two players, to 8 points, on two battlefields drawn at random.
    rules:
      - key: duel_players
        numbers: {"1.5": "487.1", "1.4": "485.1", "1.3": "480.1", "1.2": "462.1", "1.1": "458.1"}
        says: A Duel has two players.
      - key: duel_formation
        numbers: {"1.5": "487.2", "1.4": "485.2", "1.3": "480.2", "1.2": "462.2", "1.1": "458.2"}
        says: In a Duel each player has one opponent and no teammate.
      - key: duel_victory_score
        numbers: {"1.5": "487.3", "1.4": "485.3", "1.3": "480.3", "1.2": "462.3", "1.1": "458.3"}
        says: A Duel is played to 8 points.
      - key: duel_battlefields
        numbers: {"1.5": "487.4", "1.4": "485.4", "1.3": "480.4", "1.2": "462.4", "1.1": "458.4"}
        says: A Duel has two battlefields.
      - key: duel_three_battlefields
        numbers: {"1.5": "487.4.a", "1.4": "485.4.a", "1.3": "480.4.a", "1.2": "462.4.a", "1.1": "458.4.a"}
        says: Each Duel deck brings three battlefields, of which one is used.
      - key: duel_setup
        numbers: {"1.5": "487.5", "1.4": "485.5", "1.3": "480.5", "1.2": "462.5", "1.1": "458.5"}
        says: In a Duel each player's battlefield is drawn at random from their three.
      - key: duel_format
        numbers: {"1.5": "487.6", "1.4": "485.6", "1.3": "480.6", "1.2": "462.6", "1.1": "458.6"}
        says: A Duel is decided by a single game.
      - key: duel_first_turn
        numbers: {"1.5": "487.7", "1.4": "485.7", "1.3": "480.7", "1.2": "462.7", "1.1": "458.7"}
        says: In a Duel the second player channels one more rune on their first turn.

  - key: match_mode
    numbers: {"1.5": "488", "1.4": "486", "1.3": "481", "1.2": "463", "1.1": "459"}
    title: 1v1 (Match)
    summary: Best of three for two players, to 8 points, each choosing a fresh battlefield for every game.
    rules:
      - key: match_players
        numbers: {"1.5": "488.1", "1.4": "486.1", "1.3": "481.1", "1.2": "463.1", "1.1": "459.1"}
        says: A Match has two players.
      - key: match_formation
        numbers: {"1.5": "488.2", "1.4": "486.2", "1.3": "481.2", "1.2": "463.2", "1.1": "459.2"}
        says: In a Match each player has one opponent and no teammate.
      - key: match_victory_score
        numbers: {"1.5": "488.3", "1.4": "486.3", "1.3": "481.3", "1.2": "463.3", "1.1": "459.3"}
        says: Each game of a Match is played to 8 points.
      - key: match_battlefields
        numbers: {"1.5": "488.4", "1.4": "486.4", "1.3": "481.4", "1.2": "463.4", "1.1": "459.4"}
        says: Each game of a Match has two battlefields.
      - key: match_three_battlefields
        numbers: {"1.5": "488.4.a", "1.4": "486.4.a", "1.3": "481.4.a", "1.2": "463.4.a", "1.1": "459.4.a"}
        says: Each Match deck brings three battlefields, of which one is used in a game.
      - key: match_setup
        numbers: {"1.5": "488.5", "1.4": "486.5", "1.3": "481.5", "1.2": "463.5", "1.1": "459.5"}
        says: In a Match each player picks their battlefield, and cannot pick it again after a game that somebody won.
      - key: match_drawn_game
        numbers: {"1.5": "488.5.a", "1.4": "486.5.a"}
        says: The battlefields of a drawn game may be used again.
      - key: match_format
        numbers: {"1.5": "488.6", "1.4": "486.6", "1.3": "481.6", "1.2": "463.6", "1.1": "459.6"}
        says: A Match goes to the first player to win two games.
      - key: match_best_of_five
        numbers: {"1.5": "488.6.a", "1.4": "486.6.a"}
        says: In a best of five, used battlefields may return in the fourth and fifth games.
      - key: match_reuse_after_all
        numbers: {"1.5": "488.6.a.1", "1.4": "486.6.a.1"}
        says: A battlefield may return only after its player has used all three.
      - key: match_reuse_twice
        numbers: {"1.5": "488.6.a.2", "1.4": "486.6.a.2"}
        says: No battlefield may be brought back for a third game.
      - key: match_first_turn
        numbers: {"1.5": "488.7", "1.4": "486.7", "1.3": "481.7", "1.2": "463.7", "1.1": "459.7"}
        says: In a Match the second player channels one more rune on their first turn.

  - key: skirmish
    numbers: {"1.5": "489", "1.4": "487", "1.3": "482", "1.2": "464", "1.1": "460"}
    title: FFA3 (Skirmish)
    summary: Three players, each for themselves, to 8 points on three battlefields.
    rules:
      - key: skirmish_players
        numbers: {"1.5": "489.1", "1.4": "487.1", "1.3": "482.1", "1.2": "464.1", "1.1": "460.1"}
        says: A Skirmish has three players.
      - key: skirmish_formation
        numbers: {"1.5": "489.2", "1.4": "487.2", "1.3": "482.2", "1.2": "464.2", "1.1": "460.2"}
        says: In a Skirmish everyone is everyone else's opponent.
      - key: skirmish_victory_score
        numbers: {"1.5": "489.3", "1.4": "487.3", "1.3": "482.3", "1.2": "464.3", "1.1": "460.3"}
        says: A Skirmish is played to 8 points.
      - key: skirmish_battlefields
        numbers: {"1.5": "489.4", "1.4": "487.4", "1.3": "482.4", "1.2": "464.4", "1.1": "460.4"}
        says: A Skirmish has three battlefields.
      - key: skirmish_three_battlefields
        numbers: {"1.5": "489.4.a", "1.4": "487.4.a", "1.3": "482.4.a", "1.2": "464.4.a", "1.1": "460.4.a"}
        says: Each Skirmish deck brings three battlefields, of which one is used.
      - key: skirmish_setup
        numbers: {"1.5": "489.5", "1.4": "487.5", "1.3": "482.5", "1.2": "464.5", "1.1": "460.5"}
        says: In a Skirmish each player's battlefield is drawn at random from their three.
      - key: skirmish_format
        numbers: {"1.5": "489.6", "1.4": "487.6", "1.3": "482.6", "1.2": "464.6", "1.1": "460.6"}
        says: A Skirmish is decided by a single game.
      - key: skirmish_first_turn
        numbers: {"1.5": "489.7", "1.4": "487.7", "1.3": "482.7", "1.2": "464.7", "1.1": "460.7"}
        says: In a Skirmish the first player skips their first draw, and the last player channels one more rune on their first turn.

  - key: war
    numbers: {"1.5": "490", "1.4": "488", "1.3": "483", "1.2": "465", "1.1": "461"}
    title: FFA4 (War)
    summary: Four players, each for themselves, to 8 points on three battlefields.
    rules:
      - key: war_players
        numbers: {"1.5": "490.1", "1.4": "488.1", "1.3": "483.1", "1.2": "465.1", "1.1": "461.1"}
        says: A War has four players.
      - key: war_formation
        numbers: {"1.5": "490.2", "1.4": "488.2", "1.3": "483.2", "1.2": "465.2", "1.1": "461.2"}
        says: In a War everyone is everyone else's opponent.
      - key: war_victory_score
        numbers: {"1.5": "490.3", "1.4": "488.3", "1.3": "483.3", "1.2": "465.3", "1.1": "461.3"}
        says: A War is played to 8 points.
      - key: war_battlefields
        numbers: {"1.5": "490.4", "1.4": "488.4", "1.3": "483.4", "1.2": "465.4", "1.1": "461.4"}
        says: A War has three battlefields.
      - key: war_three_battlefields
        numbers: {"1.5": "490.4.a", "1.4": "488.4.a", "1.3": "483.4.a", "1.2": "465.4.a", "1.1": "461.4.a"}
        says: Each War deck brings three battlefields.
      - key: war_first_player_battlefields
        numbers: {"1.5": "490.4.b", "1.4": "488.4.b", "1.3": "483.4.b", "1.2": "465.4.b", "1.1": "461.4.b"}
        says: In a War the first player contributes no battlefield.
      - key: war_setup
        numbers: {"1.5": "490.5", "1.4": "488.5", "1.3": "483.5", "1.2": "465.5", "1.1": "461.5"}
        says: In a War the other three players each draw one of their battlefields at random.
      - key: war_format
        numbers: {"1.5": "490.6", "1.4": "488.6", "1.3": "483.6", "1.2": "465.6", "1.1": "461.6"}
        says: A War is decided by a single game.
      - key: war_first_turn
        numbers: {"1.5": "490.7", "1.4": "488.7", "1.3": "483.7", "1.2": "465.7", "1.1": "461.7"}
        says: In a War the first player skips their first draw, and the last player channels one more rune on their first turn.

  - key: magma_chamber
    numbers: {"1.5": "491", "1.4": "489", "1.3": "484", "1.2": "466", "1.1": "462"}
    title: 2v2 (Magma Chamber)
    summary: Two teams of two share points, to 11, on three battlefields, but do not share control.
    rules:
      - key: team_players
        numbers: {"1.5": "491.1", "1.4": "489.1", "1.3": "484.1", "1.2": "466.1", "1.1": "462.1"}
        says: A team game has four players.
      - key: team_formation
        numbers: {"1.5": "491.2", "1.4": "489.2", "1.3": "484.2", "1.2": "466.2", "1.1": "462.2"}
        says: In a team game each player has one teammate and two opponents.
      - key: team_victory_score
        numbers: {"1.5": "491.3", "1.4": "489.3", "1.3": "484.3", "1.2": "466.3", "1.1": "462.3"}
        says: A team game is played to 11 points.
      - key: team_battlefields
        numbers: {"1.5": "491.4", "1.4": "489.4", "1.3": "484.4", "1.2": "466.4", "1.1": "462.4"}
        says: A team game has three battlefields.
      - key: team_three_battlefields
        numbers: {"1.5": "491.4.a", "1.4": "489.4.a", "1.3": "484.4.a", "1.2": "466.4.a", "1.1": "462.4.a"}
        says: Each deck in a team game brings three battlefields.
      - key: team_setup
        numbers: {"1.5": "491.5", "1.4": "489.5", "1.3": "484.5", "1.2": "466.5", "1.1": "462.5"}
        says: In a team game everyone but the first player draws one of their battlefields at random.
      - key: teams_alternate
        numbers: {"1.5": "491.5.c", "1.4": "489.5.c", "1.3": "484.5.c", "1.2": "466.5.b", "1.1": "462.5.b"}
        says: Turns alternate between the two teams.
      - key: team_turn_order
        numbers: {"1.5": "491.5.c.1", "1.4": "489.5.c.1", "1.3": "484.5.c.1", "1.2": "466.5.b.1", "1.1": "462.5.b.1"}
        says: The order is the first player, an opponent, the first player's teammate, then the other opponent.
      - key: team_format
        numbers: {"1.5": "491.6", "1.4": "489.6", "1.3": "484.6", "1.2": "466.6", "1.1": "462.6"}
        says: A team game is decided by a single game.
      - key: teams_share_fate
        numbers: {"1.5": "491.6.a", "1.4": "489.6.a", "1.3": "484.6.a", "1.2": "466.6.a", "1.1": "462.6.a"}
        says: A team wins or loses as one.
      - key: team_concedes_together
        numbers: {"1.5": "491.6.a.1", "1.4": "489.6.a.1", "1.3": "484.6.a.1", "1.2": "466.6.a.1", "1.1": "462.6.a.1"}
        says: When one player concedes, their team loses.
      - key: team_loses_together
        numbers: {"1.5": "491.6.a.2", "1.4": "489.6.a.2", "1.3": "484.6.a.2", "1.2": "466.6.a.2", "1.1": "462.6.a.2"}
        says: When one player loses, so does their teammate.
      - key: team_wins_together
        numbers: {"1.5": "491.6.a.3", "1.4": "489.6.a.3", "1.3": "484.6.a.3", "1.2": "466.6.a.3", "1.1": "462.6.a.3"}
        says: When one player wins, so does their teammate.
      - key: team_first_turn
        numbers: {"1.5": "491.7", "1.4": "489.7", "1.3": "484.7", "1.2": "466.7", "1.1": "462.7"}
        says: In a team game the first player skips their first draw, and the last player channels one more rune on their first turn.
      - key: team_rules
        numbers: {"1.5": "491.8", "1.4": "489.8", "1.3": "484.8", "1.2": "466.8", "1.1": "462.8"}
        says: Team games have extra rules about acting, scoring, control and decks.
      - key: play_on_teammate_turn
        numbers: {"1.5": "491.8.a", "1.4": "489.8.a", "1.3": "484.8.a", "1.2": "466.8.a", "1.1": "462.8.a"}
        says: On your teammate's turn you may play spells and abilities when they lend you their priority.
      - key: team_scores_once
        numbers: {"1.5": "491.8.b"}
        says: A team scores each battlefield at most once in a turn.
      - key: teammate_held_unscorable
        numbers: {"1.5": "491.8.b.1", "1.4": "489.8.b", "1.3": "484.8.b", "1.2": "466.8.b", "1.1": "462.8.b"}
        says: A battlefield that your teammate controls in your Scoring Step cannot be scored by your team that turn.
      - key: control_not_shared
        numbers: {"1.5": "491.8.c", "1.4": "489.8.c", "1.3": "484.8.c", "1.2": "466.8.c", "1.1": "462.8.c"}
        says: Teammates do not control each other's cards or battlefields.
      - key: no_hiding_with_teammate
        numbers: {"1.5": "491.8.c.1", "1.4": "489.8.c.1", "1.3": "484.8.c.1", "1.2": "466.8.c.1", "1.1": "462.8.c.1"}
        says: You cannot hide a card at your teammate's battlefield.
      - key: no_moving_teammate_units
        numbers: {"1.5": "491.8.c.2", "1.4": "489.8.c.2", "1.3": "484.8.c.2", "1.2": "466.8.c.2", "1.1": "462.8.c.2"}
        says: You cannot make the Standard Move with your teammate's units.
      - key: team_shares_points
        numbers: {"1.5": "491.8.d", "1.4": "489.8.d"}
        says: A team has one score between its two players.
      - key: teammates_equal_points
        numbers: {"1.5": "491.8.d.1", "1.4": "489.8.d.1"}
        says: Teammates always have the same number of points.
      - key: team_gains_points
        numbers: {"1.5": "491.8.d.2", "1.4": "489.8.d.2"}
        says: Points that a player gains or loses are gained or lost by the team.
      - key: team_points_checked
        numbers: {"1.5": "491.8.d.3", "1.4": "489.8.d.3"}
        says: An ability that watches a player's points going up or down watches their team's.
      - key: teammate_is_friendly
        numbers: {"1.5": "491.8.e", "1.4": "489.8.e", "1.3": "484.8.d", "1.2": "466.8.d", "1.1": "462.8.d"}
        says: '"Friendly" includes what your teammate controls.'
      - key: team_hands_private
        numbers: {"1.5": "491.8.f", "1.4": "489.8.f", "1.3": "484.8.e", "1.2": "466.8.e", "1.1": "462.8.e"}
        says: Hands stay private, though a player may show theirs to a teammate or anyone else.
      - key: team_reveal_needs_effect
        numbers: {"1.5": "491.8.f.1", "1.4": "489.8.f.1", "1.3": "484.8.e.1", "1.2": "466.8.e.1.b", "1.1": "462.8.e.1.b"}
        says: Revealing, as a game action, still takes an instruction.
      - key: team_final_point
        numbers: {"1.5": "491.8.g", "1.4": "489.8.g", "1.3": "484.8.f", "1.2": "466.8.f", "1.1": "462.8.f"}
        says: The rule for the final point is adjusted for teams.
      - key: team_final_conquer
        numbers: {"1.5": "491.8.g.1", "1.4": "489.8.g.1", "1.3": "484.8.f.1", "1.2": "466.8.f.1", "1.1": "462.8.f.1"}
        says: For a team's final point by conquest, battlefields that the teammate occupied in the Scoring Step need not be scored.
      - key: team_different_legends
        numbers: {"1.5": "491.8.h", "1.4": "489.8.h", "1.3": "484.8.g", "1.2": "466.8.g", "1.1": "462.8.g"}
        says: Teammates need different Champion Legends.
      - key: team_different_battlefields
        numbers: {"1.5": "491.8.i", "1.4": "489.8.i", "1.3": "484.8.h", "1.2": "466.8.h", "1.1": "462.8.h"}
        says: Teammates need different battlefields.

  - key: conceding
    numbers: {"1.5": "649", "1.4": "649", "1.3": "649", "1.2": "649", "1.1": "649"}
    title: Conceding
    summary: A player may leave at any time; if the game goes on, everything of theirs is taken out of it.
    rules:
      - key: concede_any_time
        numbers: {"1.5": "650", "1.4": "650", "1.3": "650", "1.2": "650", "1.1": "650"}
        says: Conceding is allowed at any moment.
      - key: conceder_removed
        numbers: {"1.5": "651", "1.4": "651", "1.3": "651", "1.2": "651", "1.1": "651"}
        says: A player who concedes leaves the game.
      - key: last_player_wins
        numbers: {"1.5": "651.1", "1.4": "651.1", "1.3": "651.1", "1.2": "651.1", "1.1": "651.1"}
        says: When a concession leaves one player, that player wins.
      - key: game_continues_without
        numbers: {"1.5": "651.2", "1.4": "651.2", "1.3": "651.2", "1.2": "651.2", "1.1": "651.2"}
        says: When a concession leaves several players, the game goes on without the one who left.
      - key: removed_player_powerless
        numbers: {"1.5": "651.3", "1.4": "651.3", "1.3": "651.3", "1.2": "651.3", "1.1": "651.3"}
        says: A player who has left makes no more choices and affects nothing.
      - key: teammate_removed_too
        numbers: {"1.5": "651.4", "1.4": "651.4", "1.3": "651.4", "1.2": "651.4", "1.1": "651.4"}
        says: The teammate of a player who concedes loses and leaves as well.
      - key: removal_of_player
        numbers: {"1.5": "652", "1.4": "652", "1.3": "652", "1.2": "652", "1.1": "652"}
        says: A player who leaves an ongoing game takes their cards, battlefield and chain items with them.
      - key: removal_banishes
        numbers: {"1.5": "652.1", "1.4": "652.1", "1.3": "652.1", "1.2": "652.1", "1.1": "652.1"}
        says: Every permanent, rune and facedown card that the leaving player owns or controls is banished.
      - key: removal_of_battlefield
        numbers: {"1.5": "652.2", "1.4": "652.2", "1.3": "652.2", "1.2": "652.2", "1.1": "652.2"}
        says: The battlefield that the leaving player brought is taken out.
      - key: blank_battlefield
        numbers: {"1.5": "652.2.a", "1.4": "652.2.a", "1.3": "652.2.a", "1.2": "652.2.a", "1.1": "652.2.a"}
        says: A blank battlefield token takes the place of the leaving player's battlefield.
      - key: units_stay_on_blank
        numbers: {"1.5": "652.2.b", "1.4": "652.2.b", "1.3": "652.2.b", "1.2": "652.2.b", "1.1": "652.2.b"}
        says: Units and hidden cards at the replaced battlefield stay where they are.
      - key: battlefield_effects_cease
        numbers: {"1.5": "652.2.c", "1.4": "652.2.c", "1.3": "652.2.c", "1.2": "652.2.c", "1.1": "652.2.c"}
        says: The continuous effects of the removed battlefield end at once.
      - key: removal_of_cards
        numbers: {"1.5": "652.3", "1.4": "652.3", "1.3": "652.3", "1.2": "652.3", "1.1": "652.3"}
        says: All the cards that the leaving player owns are taken out of the game.
      - key: removal_counters_items
        numbers: {"1.5": "652.4", "1.4": "652.4", "1.3": "652.4", "1.2": "652.4", "1.1": "652.4"}
        says: The leaving player's spells and abilities on the chain are countered.
      - key: play_resumes
        numbers: {"1.5": "652.5", "1.4": "652.5", "1.3": "652.5", "1.2": "652.5", "1.1": "652.5"}
        says: The remaining players then carry on.
      - key: removal_passes_turn
        numbers: {"1.5": "652.5.a.1", "1.4": "652.5.a.1", "1.3": "652.5.a.1", "1.2": "652.5.a.1", "1.1": "652.5.a.1"}
        says: If it was the leaving player's turn, the next player's turn begins.
      - key: removal_passes_focus
        numbers: {"1.5": "652.5.b.1", "1.4": "652.5.b.1", "1.3": "652.5.b.1", "1.2": "652.5.b.1", "1.1": "652.5.b.1"}
        says: If the leaving player had focus, the next player gets it.
      - key: removal_ends_showdown
        numbers: {"1.5": "652.5.b.2", "1.4": "652.5.b.2", "1.3": "652.5.b.2", "1.2": "652.5.b.2", "1.1": "652.5.b.2"}
        says: If everyone who remains has passed focus, the showdown ends.
      - key: removal_passes_priority
        numbers: {"1.5": "652.5.c.1", "1.4": "652.5.c.1", "1.3": "652.5.c.1", "1.2": "652.5.c.1", "1.1": "652.5.c.1"}
        says: If the leaving player had priority, the next player gets it.
      - key: removal_resolves_item
        numbers: {"1.5": "652.5.c.2", "1.4": "652.5.c.2", "1.3": "652.5.c.2", "1.2": "652.5.c.2", "1.1": "652.5.c.2"}
        says: If everyone who remains has passed priority, the top item resolves.
