#include "sim/runtime/class_defaults.h"

#include "sim/runtime/engine.h"

namespace replab {

namespace {

double sane(code::Cell cell, double least, double most) {
    return std::isnan(cell.real()) ? least : std::clamp(cell.real(), least, most);
}

ClassDefaults defaults_from(code::Engine& engine, const code::Record& record, ActorDecl& declaration) {
    using namespace code;
    engine.start();
    const bool is_component = !record.is_a("AActor");
    const Handle actor = engine.construct(is_component ? *engine.program.record("AActor") : record);
    if (is_component) engine.add_component(actor, record, record.name.substr(1));
    const auto is_on = [&](int slot) { return engine.cell(actor, slot).whole != 0; };
    declaration.replicates = is_component || is_on(replicates_field);
    declaration.always_relevant = is_on(always_relevant_field);
    declaration.only_for_owner = is_on(only_for_owner_field);
    declaration.cull_distance = std::sqrt(sane(engine.cell(actor, cull_squared_field), 0, 1e14));
    declaration.net_update_frequency = sane(engine.cell(actor, frequency_field), 0.01, 1000);
    declaration.net_priority = sane(engine.cell(actor, priority_field), 0.01, 1000);
    const std::int64_t dormancy = engine.cell(actor, dormancy_field).whole;
    declaration.dormancy =
        dormancy == 2 ? Dormancy::dormant : (dormancy == 4 ? Dormancy::initial : Dormancy::awake);

    ClassDefaults defaults;
    for (const Handle handle : engine.heap[actor].parts) {
        Object& object = engine.heap[handle];
        ClassDefaults::Part& part = defaults.parts.emplace_back(ClassDefaults::Part{object.record});
        part.can_tick = object.fields[handle == actor ? can_tick_slot : 0].whole != 0;
        for (const Variable& field : object.record->fields)
            part.values.push_back(engine.load(*field.type, &object.fields[field.slot]));
        if (handle == actor) continue;
        part.name = engine.heap.string(*engine.field(handle, "ComponentName"), engine.program);
        part.replicates = is_component || engine.field(handle, "bReplicates")->whole != 0;
    }
    return defaults;
}

}  // namespace

Result<ClassDefaults> class_defaults(const Scenario& scenario, const code::Record& record,
                                     ActorDecl& declaration) {
    code::CodeState state{.steps_left = code::max_steps_at_once};
    code::Engine engine{scenario, state, nullptr, nullptr};
    std::string cause;
    try {
        return defaults_from(engine, record, declaration);
    } catch (const code::Crash& crash) {
        cause = "crashed, because " + crash.fault.text;
    } catch (const code::Runaway& runaway) {
        cause = runaway.text;
    }
    const code::Program& program = *scenario.program;
    const int site = engine.run.writer.site;
    return program.sources.locate(site >= 0 ? program.sites[site].span : record.syntax->name_span,
                                  "as " + record.name + " was constructed, the code " + cause);
}

}  // namespace replab
