topic: Layers
sections:
  - key: layers
    numbers: {"1.5": "475", "1.4": "473", "1.3": "468", "1.2": "450", "1.1": "446"}
    title: Layers
    summary: Continuous effects apply as copies, then traits, then abilities, then arithmetic; within a layer by dependency, and otherwise oldest first.
    rules:
      - key: layers_defined
        numbers: {"1.5": "476", "1.4": "474", "1.3": "469", "1.2": "451", "1.1": "447"}
        says: Layers are how effects change an object's traits, abilities and numbers.
      - key: layers_only_order
        numbers: {"1.5": "477", "1.4": "475", "1.3": "470", "1.2": "452", "1.1": "448"}
        says: Layers do nothing but put effects in a consistent order.
      - key: layers_repeat
        numbers: {"1.5": "478", "1.4": "476", "1.3": "471", "1.2": "453", "1.1": "449"}
        says: The layers are gone through again and again until every effect has applied once and nothing changes.
      - key: layers_continuous
        numbers: {"1.5": "478.1"}
        says: All objects are kept up to date at every moment, each worked out by itself.
      - key: object_dependency
        numbers: {"1.5": "478.1.a"}
        says: When an effect depends on other objects, those objects are worked out first.
      - key: object_dependency_chain
        numbers: {"1.5": "478.1.b"}
        says: A chain of objects that depend on each other is worked out from its far end.
      - key: object_dependency_loop
        numbers: {"1.5": "478.1.c"}
        says: Objects that depend on each other in a loop are worked out together, a layer at a time.
      - key: effect_applies_once
        numbers: {"1.5": "478.2", "1.4": "476.1", "1.3": "471.1", "1.2": "453.1", "1.1": "449.1"}
        says: Each effect applies as early as it can, and only once over all the passes.
      - key: layers_rechecked
        numbers: {"1.5": "478.3", "1.4": "476.2", "1.3": "471.2", "1.2": "453.2", "1.1": "449.2"}
        says: After each pass, the layers are checked again for effects that have come to apply.
      - key: effect_removed_once
        numbers: {"1.5": "478.4", "1.4": "476.3", "1.3": "471.3", "1.2": "453.3", "1.1": "449.3"}
        says: An effect can also be disqualified along the way, but only once.
      - key: layer_order
        numbers: {"1.5": "479", "1.4": "477", "1.3": "472", "1.2": "454", "1.1": "450"}
        says: The order of the layers is copy, traits, abilities, arithmetic.
      - key: copy_layer
        numbers: {"1.5": "479.1", "1.4": "477.1.b", "1.3": "472.1.b", "1.2": "454.1.b", "1.1": "450.1.b"}
        says: Copy effects apply first.
      - key: copy_replaces_traits
        numbers: {"1.5": "479.1.b", "1.4": "477.1.b.1", "1.3": "472.1.b.1", "1.2": "454.1.b.1", "1.1": "450.1.b.1"}
        says: A copy effect supplies the traits that it names, or all of them if it names none.
      - key: copyable_traits
        numbers: {"1.5": "479.1.b.1", "1.4": "477.1.b.1.b", "1.3": "472.1.b.3"}
        says: What gets copied is the printed or already copied traits, or for a token those it was made with.
      - key: modifications_not_copied
        numbers: {"1.5": "479.1.c"}
        says: Changes from later layers, such as buffs and granted keywords, are not copied.
      - key: trait_layer
        numbers: {"1.5": "479.2", "1.4": "477.1", "1.3": "472.1", "1.2": "454.1", "1.1": "450.1"}
        says: Effects that change traits apply second.
      - key: traits_listed
        numbers: {"1.5": "479.2.a", "1.4": "477.1.a", "1.3": "472.1.a", "1.2": "454.1.a", "1.1": "450.1.a"}
        says: The trait layer covers name, types, tags, controller, cost, domain, base Might and base Might Bonus.
      - key: ability_layer
        numbers: {"1.5": "479.3", "1.4": "477.2", "1.3": "472.2", "1.2": "454.2", "1.1": "450.2"}
        says: Effects that change abilities apply third.
      - key: abilities_listed
        numbers: {"1.5": "479.3.a", "1.4": "477.2.a", "1.3": "472.2.a", "1.2": "454.2.a", "1.1": "450.2.a"}
        says: The ability layer covers keywords and other text being granted, removed or replaced, except by copying.
      - key: effect_text_layer
        numbers: {"1.5": "479.3.c", "1.4": "477.2.c", "1.3": "472.2.c", "1.2": "454.2.c"}
        says: An attached card's effect text is added in the ability layer.
      - key: arithmetic_layer
        numbers: {"1.5": "479.4", "1.4": "477.3", "1.3": "472.3", "1.2": "454.3", "1.1": "450.3"}
        says: Increases and decreases apply last.
      - key: arithmetic_listed
        numbers: {"1.5": "479.4.a", "1.4": "477.3.a", "1.3": "472.3.a", "1.2": "454.3.a", "1.1": "450.3.a"}
        says: The arithmetic layer raises and lowers Might, Energy cost and Power cost.
      - key: snapshot
        numbers: {"1.5": "479.4.b", "1.4": "477.3.b", "1.3": "472.3.b", "1.2": "454.3.b", "1.1": "450.3.b"}
        says: A change with a minimum or maximum is worked out once, when applied, and keeps that size, unless it comes from a passive ability.
      - key: no_negative_increase
        numbers: {"1.5": "479.4.c", "1.4": "477.3.c"}
        says: An increase by a negative amount is an increase by 0.
      - key: might_bonus_layer
        numbers: {"1.5": "479.4.d", "1.4": "477.3.d", "1.3": "472.3.c", "1.2": "454.3.c"}
        says: Might Bonuses of attached cards count in the arithmetic layer.
      - key: increases_then_decreases
        numbers: {"1.5": "479.4.e", "1.4": "477.3.e", "1.3": "472.3.d", "1.2": "454.3.d", "1.1": "450.3.c"}
        says: In the arithmetic layer, increases come before decreases.
      - key: increases_first
        numbers: {"1.5": "479.4.e.1", "1.4": "477.3.e.1", "1.3": "472.3.d.1", "1.2": "454.3.d.1", "1.1": "450.3.c.1"}
        says: Increases are applied first.
      - key: might_increases_first
        numbers: {"1.5": "479.4.e.1.a", "1.4": "477.3.e.1.a", "1.3": "472.3.d.1.a", "1.2": "454.3.d.1.a", "1.1": "450.3.d.1"}
        says: Everything that raises Might is counted before anything that lowers it.
      - key: increase_snapshot
        numbers: {"1.5": "479.4.e.1.b", "1.4": "477.3.e.1.b", "1.3": "472.3.d.1.b", "1.2": "454.3.d.1.b", "1.1": "450.3.e.1"}
        says: A capped increase keeps the size it had when applied, unless it comes from a passive ability.
      - key: decreases_last
        numbers: {"1.5": "479.4.e.2", "1.4": "477.3.e.2", "1.3": "472.3.d.2", "1.2": "454.3.d.2", "1.1": "450.3.e.2"}
        says: Decreases are applied last.
      - key: might_decreases_last
        numbers: {"1.5": "479.4.e.2.a", "1.4": "477.3.e.2.a", "1.3": "472.3.d.2.a", "1.2": "454.3.d.2.a", "1.1": "450.3.f.0.a"}
        says: Everything that lowers Might is counted after everything that raises it.
      - key: decrease_snapshot
        numbers: {"1.5": "479.4.e.2.b", "1.4": "477.3.e.2.b", "1.3": "472.3.d.2.b", "1.2": "454.3.d.2.b", "1.1": "450.3.g.1"}
        says: A decrease with a minimum keeps the size it had when applied, unless it comes from a passive ability.
      - key: dependency
        numbers: {"1.5": "480", "1.4": "478", "1.3": "473", "1.2": "455", "1.1": "451"}
        says: Effects in one layer all apply, in an order that dependency may decide.
      - key: dependency_defined
        numbers: {"1.5": "480.1", "1.4": "478.1", "1.3": "473.1", "1.2": "455.1", "1.1": "451.1"}
        says: One effect depends on another that changes whether it exists, what it reaches or what it does.
      - key: dependency_existence
        numbers: {"1.5": "480.1.a", "1.4": "478.1.a", "1.3": "473.1.a", "1.2": "455.1.a", "1.1": "451.1.a"}
        says: There is a dependency when one effect changes whether the other exists.
      - key: dependency_reach
        numbers: {"1.5": "480.1.b", "1.4": "478.1.b", "1.3": "473.1.b", "1.2": "455.1.b", "1.1": "451.1.b"}
        says: There is a dependency when one effect changes how many objects the other reaches.
      - key: dependency_outcome
        numbers: {"1.5": "480.1.c", "1.4": "478.1.c", "1.3": "473.1.c", "1.2": "455.1.c", "1.1": "451.1.c"}
        says: There is a dependency when one effect changes what the other does.
      - key: dependent_effect
        numbers: {"1.5": "481", "1.4": "479", "1.3": "474", "1.2": "456", "1.1": "452"}
        says: The dependent effect is the one whose result changes with the order.
      - key: mutual_no_dependency
        numbers: {"1.5": "481.1", "1.4": "479.1"}
        says: Two effects that each change the other have no dependency.
      - key: dependency_order
        numbers: {"1.5": "481.2", "1.4": "479.2", "1.3": "474.1", "1.2": "456.1", "1.1": "452.1"}
        says: The effect depended on applies first, and the dependent one right after it.
      - key: timestamp_order
        numbers: {"1.5": "482", "1.4": "480", "1.3": "475", "1.2": "457", "1.1": "453"}
        says: Effects in a layer with no dependency between them apply in timestamp order.
      - key: timestamp_defined
        numbers: {"1.5": "482.1", "1.4": "480.1", "1.3": "475.1", "1.2": "457.1"}
        says: An effect's timestamp is the moment it began to apply.
      - key: timestamp_renewed
        numbers: {"1.5": "482.2", "1.4": "480.2", "1.3": "475.2", "1.2": "457.2"}
        says: Text that goes inactive loses its timestamp, and gets a new one when it is active again.
      - key: oldest_first
        numbers: {"1.5": "482.3", "1.4": "480.3", "1.3": "475.3", "1.2": "457.3", "1.1": "453.1"}
        says: Within a layer, older effects apply before newer ones.
