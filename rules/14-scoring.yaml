topic: Scoring
sections:
  - key: scoring
    numbers: {"1.5": "469", "1.4": "467", "1.3": "462", "1.2": "445", "1.1": "441"}
    title: Scoring
    summary: A battlefield is scored by conquering or holding it, once a turn; the last point by conquest needs every battlefield scored that turn.
    rules:
      - key: scoring_defined
        numbers: {"1.5": "470", "1.4": "468", "1.3": "463"}
        says: To score is to take or keep a battlefield that you have not yet scored this turn.
      - key: scoring_not_points
        numbers: {"1.5": "470.1", "1.4": "468.1", "1.3": "463.1"}
        says: Scoring a battlefield and gaining a point are separate things, and either can happen without the other.
      - key: score_points_wording
        numbers: {"1.5": "470.2"}
        says: '"Score 1 point" on a card means gaining a point, not scoring a battlefield.'
      - key: score_battlefield_wording
        numbers: {"1.5": "470.3"}
        says: '"Score" with no number of points means conquering or holding.'
      - key: conquer_or_hold
        numbers: {"1.5": "471", "1.4": "469", "1.3": "464", "1.2": "446", "1.1": "442"}
        says: 'There are two ways to score: conquering and holding.'
      - key: conquer_defined
        numbers: {"1.5": "471.1", "1.4": "469.1", "1.3": "464.1", "1.2": "446.1", "1.1": "442.1"}
        says: To conquer is to gain control of a battlefield that you have not scored this turn.
      - key: no_conquer_from_teammate
        numbers: {"1.5": "471.1.a", "1.4": "469.1.a", "1.3": "464.1.a", "1.2": "446.1.a", "1.1": "442.1.a"}
        says: A team cannot conquer a battlefield that the teammate controlled in this turn's Scoring Step.
      - key: establishing_gains_control
        numbers: {"1.5": "471.1.b", "1.4": "469.1.b", "1.3": "464.1.b", "1.2": "446.1.b", "1.1": "442.1.b"}
        says: Establishing control of a battlefield is what gains it.
      - key: hold_defined
        numbers: {"1.5": "471.2", "1.4": "469.2", "1.3": "464.2", "1.2": "446.2", "1.1": "442.2"}
        says: To hold is to still control a battlefield in your own Beginning Phase.
      - key: score_once_per_turn
        numbers: {"1.5": "472", "1.4": "470", "1.3": "465", "1.2": "447", "1.1": "443"}
        says: A player scores each battlefield at most once in a turn.
      - key: results_of_scoring
        numbers: {"1.5": "473", "1.4": "471", "1.3": "466", "1.2": "448", "1.1": "444"}
        says: Scoring gives a point and then sets off score triggers.
      - key: score_gains_point
        numbers: {"1.5": "473.1", "1.4": "471.1", "1.3": "466.1", "1.2": "448.1", "1.1": "444.1"}
        says: Scoring a battlefield is worth one point, subject to the rule for the final point.
      - key: final_point
        numbers: {"1.5": "473.1.a", "1.4": "471.1.a", "1.3": "466.1.a", "1.2": "448.1.a", "1.1": "444.1.a"}
        says: The winning point comes from a conquer only if the player has scored every battlefield that turn.
        see: [final_point_or_draw]
      - key: final_point_other_sources
        numbers: {"1.5": "473.1.a.1", "1.4": "471.1.a.1", "1.3": "466.1.a.1", "1.2": "448.1.a.1", "1.1": "444.1.a.1"}
        says: A hold or a card's effect can give the winning point with no extra condition.
      - key: final_point_by_conquer
        numbers: {"1.5": "473.1.b", "1.4": "471.1.b", "1.3": "466.1.b", "1.2": "448.1.b", "1.1": "444.1.b"}
        says: A conquer by a player one point or less from the Victory Score has an extra condition.
      - key: final_point_or_draw
        numbers: {"1.5": "473.1.b.1", "1.4": "471.1.b.1", "1.3": "466.1.b.2", "1.2": "448.1.b.2", "1.1": "444.1.b.2"}
        says: A conquer gives the final point only to a player who has scored every battlefield this turn; otherwise they draw a card.
      - key: score_triggers
        numbers: {"1.5": "473.2", "1.4": "471.2", "1.3": "466.2", "1.2": "448.2", "1.1": "444.2"}
        says: Scoring sets off the score abilities at that battlefield.
      - key: conquer_abilities_trigger
        numbers: {"1.5": "473.2.a", "1.4": "471.2.a", "1.3": "466.2.a", "1.2": "448.2.a", "1.1": "444.2.a"}
        says: Conquer abilities trigger where the conquer happened.
      - key: hold_abilities_trigger
        numbers: {"1.5": "473.2.b", "1.4": "471.2.b", "1.3": "466.2.b", "1.2": "448.2.b", "1.1": "444.2.b"}
        says: Hold abilities trigger where the hold happened.
      - key: score_triggers_once
        numbers: {"1.5": "473.2.c", "1.4": "471.2.c", "1.3": "466.2.c", "1.2": "448.2.c", "1.1": "444.2.c"}
        says: Conquer and hold abilities need a real score, so they trigger at most once a turn for a player at a battlefield.
      - key: win_at_cleanup
        numbers: {"1.5": "474", "1.4": "472", "1.3": "467", "1.2": "449", "1.1": "445"}
        says: The game is won at a cleanup by a player with at least the Victory Score and more points than each opponent.
