topic: Movement
sections:
  - key: movement
    numbers: {"1.5": "447", "1.4": "445", "1.3": "440", "1.2": "423", "1.1": "419"}
    title: Movement
    summary: A move takes a permanent instantly from one location to another, and may contest a battlefield.
    rules:
      - key: move_is_limited
        numbers: {"1.5": "448", "1.4": "446", "1.3": "441", "1.2": "424", "1.1": "420"}
        says: A move needs an effect, or the Standard Move, to cause it.
      - key: what_is_move
        numbers: {"1.5": "448.1", "1.4": "446.1", "1.3": "441.1", "1.2": "424.1", "1.1": "420.1"}
        says: Any change of place on the board is a move, except a recall or an attachment following its bearer.
      - key: zone_change_not_move
        numbers: {"1.5": "448.2", "1.4": "446.2", "1.3": "441.2", "1.2": "424.2", "1.1": "420.2"}
        says: Going to another zone is not a move.
      - key: move_is_instant
        numbers: {"1.5": "448.3", "1.4": "446.3", "1.3": "441.3", "1.2": "424.3", "1.1": "420.3"}
        says: A move takes no time.
      - key: never_between_locations
        numbers: {"1.5": "448.3.a", "1.4": "446.3.a", "1.3": "441.3.a", "1.2": "424.3.a", "1.1": "420.3.a"}
        says: A permanent is never between two locations.
      - key: origin_or_destination
        numbers: {"1.5": "448.3.b", "1.4": "446.3.b", "1.3": "441.3.b", "1.2": "424.3.b", "1.1": "420.3.b"}
        says: A moving permanent is at its origin one moment and at its destination the next.
      - key: move_no_chain
        numbers: {"1.5": "448.3.c", "1.4": "446.3.c", "1.3": "441.3.c", "1.2": "424.3.c", "1.1": "420.3.c"}
        says: A move does not go on the chain, so nobody can respond to the move itself.
      - key: origin_and_destination
        numbers: {"1.5": "449", "1.4": "447", "1.3": "442", "1.2": "425", "1.1": "421"}
        says: Every move has an origin and a destination.
      - key: move_origin
        numbers: {"1.5": "449.1", "1.4": "447.1", "1.3": "442.1", "1.2": "425.1", "1.1": "421.1"}
        says: A move's origin is the place it starts from.
      - key: move_destination
        numbers: {"1.5": "449.2", "1.4": "447.2", "1.3": "442.2", "1.2": "425.2", "1.1": "421.2"}
        says: A move's destination is the place it ends at.
      - key: others_combat_closed
        numbers: {"1.5": "449.2.a", "1.4": "447.2.a", "1.3": "442.2.a", "1.2": "425.2.a", "1.1": "421.2.a"}
        says: Nobody can move units into a staged or ongoing combat between two other players.
      - key: teammate_battlefield_closed
        numbers: {"1.5": "449.2.b", "1.4": "447.2.b", "1.3": "442.2.b"}
        says: Nobody can move units to a battlefield where their teammate has units.
      - key: impossible_move_recalls
        numbers: {"1.5": "449.2.c", "1.4": "447.2.c", "1.3": "442.2.c", "1.2": "425.2.b", "1.1": "421.2.b"}
        says: A unit forced to move where it may not be is recalled instead.
      - key: move_by_standard_move
        numbers: {"1.5": "450", "1.4": "448", "1.3": "443", "1.2": "426", "1.1": "422"}
        says: Players can move their own units with the Standard Move.
        see: [standard_move]
      - key: move_by_effect
        numbers: {"1.5": "451", "1.4": "449", "1.3": "444", "1.2": "427", "1.1": "423"}
        says: Spells and abilities can move things.
      - key: effect_limits_destination
        numbers: {"1.5": "451.1", "1.4": "449.1", "1.3": "444.1", "1.2": "427.1", "1.1": "423.1"}
        says: The effect that causes a move says where it may go.
      - key: no_third_player
        numbers: {"1.5": "451.2", "1.4": "449.2", "1.3": "444.2", "1.2": "427.2", "1.1": "423.2"}
        says: Nothing can move a unit to a battlefield where two other players have units.
      - key: move_contests
        numbers: {"1.5": "452", "1.4": "450", "1.3": "445", "1.2": "428", "1.1": "424"}
        says: A move to a battlefield that the unit's controller does not control makes it contested.
      - key: move_causes_showdown
        numbers: {"1.5": "453", "1.4": "451", "1.3": "446", "1.2": "429", "1.1": "425"}
        says: A move can lead to a showdown without combat.
      - key: move_causes_combat
        numbers: {"1.5": "454", "1.4": "452", "1.3": "447", "1.2": "430", "1.1": "426"}
        says: A move can lead to a combat.
      - key: move_then_cleanup
        numbers: {"1.5": "455", "1.4": "453", "1.3": "448", "1.2": "431", "1.1": "427"}
        says: A cleanup follows every move.

  - key: recalls
    numbers: {"1.5": "456", "1.4": "454", "1.3": "449", "1.2": "432", "1.1": "428"}
    title: Recalls
    summary: A recall puts a permanent back in its base without moving it or changing its state.
    rules:
      - key: recall_defined
        numbers: {"1.5": "457", "1.4": "455", "1.3": "450", "1.2": "433", "1.1": "429"}
        says: A recall returns a permanent to its base by something other than a move.
      - key: recall_not_move
        numbers: {"1.5": "458", "1.4": "456", "1.3": "451", "1.2": "434", "1.1": "430"}
        says: A recall does not count as a move.
      - key: recall_no_move_triggers
        numbers: {"1.5": "458.1", "1.4": "456.1", "1.3": "451.1", "1.2": "434.1", "1.1": "430.1"}
        says: A recall sets off no trigger on moving.
      - key: recall_changes_location
        numbers: {"1.5": "458.2", "1.4": "456.2", "1.3": "451.2", "1.2": "434.2", "1.1": "430.2"}
        says: A recall does change the permanent's location.
      - key: recall_ignores_move_bans
        numbers: {"1.5": "458.3", "1.4": "456.3", "1.3": "451.3", "1.2": "434.3", "1.1": "430.3"}
        says: Effects that stop movement do not stop a recall.
      - key: gear_can_be_recalled
        numbers: {"1.5": "459", "1.4": "457", "1.3": "452", "1.2": "435", "1.1": "431"}
        says: A recall can apply to gear as well as to units.
      - key: loose_gear_recalled
        numbers: {"1.5": "459.1", "1.4": "457.1", "1.3": "452.1", "1.2": "435.1", "1.1": "431.1"}
        says: Unattached gear at a battlefield returns to base in the next cleanup, unless it is a unit or has Deploy.
      - key: recall_keeps_state
        numbers: {"1.5": "460", "1.4": "458", "1.3": "453", "1.2": "436", "1.1": "432"}
        says: A recalled permanent stays in the state it was in.
      - key: recall_keeps_damage
        numbers: {"1.5": "460.1", "1.4": "458.1", "1.3": "453.1", "1.2": "436.1", "1.1": "432.1"}
        says: Damage and statuses survive a recall, unless the effect says otherwise.
