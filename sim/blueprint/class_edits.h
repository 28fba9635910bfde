#pragma once

#include "sim/blueprint/splice.h"

namespace replab::code {

enum class Replication : std::uint8_t { none, replicated, rep_notify };
Replication replication_of(const Variable& field);

// One of the editor's Class Defaults, and the values that are offered for it.
struct ClassDefault {
    std::string_view label;
    std::string_view member;
    std::string_view setter;
    std::string_view values;  // with commas between them; the first is an actor's own
};
inline constexpr std::array class_defaults{
    ClassDefault{"Replicates", "bReplicates", "SetReplicates", "false,true"},
    ClassDefault{"Replicate Movement", "bReplicateMovement", "SetReplicateMovement", "false,true"},
    ClassDefault{"Always Relevant", "bAlwaysRelevant", "", "false,true"},
    ClassDefault{"Only Relevant to Owner", "bOnlyRelevantToOwner", "", "false,true"},
    ClassDefault{"Net Dormancy", "NetDormancy", "SetNetDormancy", "DORM_Awake,DORM_DormantAll,DORM_Initial"},
    ClassDefault{"Net Cull Distance Squared", "NetCullDistanceSquared", "SetNetCullDistanceSquared",
                 "225000000,25000000,1000000,250000"},
    ClassDefault{"Net Update Frequency", "NetUpdateFrequency", "SetNetUpdateFrequency", "100,30,10,2,1"},
};

// The changes to a class's declarations that Blueprint's Details panel makes, as splices of its text.
class ClassEdits {
public:
    ClassEdits(const Program& program, const Record& record) : program_(program), record_(record) {}

    [[nodiscard]] Splices set_replicates(const Function& event, Remote remote, bool is_reliable) const;
    [[nodiscard]] Splices set_replication(const Variable& field, Replication replication) const;
    [[nodiscard]] Splices set_condition(const Variable& field, const std::string& condition) const;
    [[nodiscard]] Splices set_default(const ClassDefault& which, const std::string& value) const;
    [[nodiscard]] Splices set_rules(bool is_blueprint) const;
    [[nodiscard]] Result<Splices> add_variable(const std::string& type, const std::string& name) const;
    [[nodiscard]] Splices remove_variable(const Variable& field) const;
    [[nodiscard]] Result<Splices> add_event(const std::string& name) const;
    // One of the engine's, such as BeginPlay.
    [[nodiscard]] Splices override_event(const Function& event) const;
    [[nodiscard]] Splices remove_event(const Function& event) const;

    // As its own constructor or a base's writes it; empty where none does.
    [[nodiscard]] std::string default_of(const ClassDefault& which) const;

private:
    [[nodiscard]] std::optional<Diagnostic> objection_to(const std::string& name) const;
    [[nodiscard]] Splice new_member(const std::string& text) const;
    [[nodiscard]] Splice in_constructor(const std::string& statement) const;
    [[nodiscard]] Splice registration(const std::string& statement) const;
    [[nodiscard]] Splice annotated(const Annotation& annotation, Span declaration, std::string_view macro,
                                   std::span<const std::string_view> dropped, const std::string& added) const;
    [[nodiscard]] const Lifetime* own_lifetime(const Variable& field) const;
    [[nodiscard]] Splice removal_of_statement(Span call) const;

    const Program& program_;
    const Record& record_;
};

}  // namespace replab::code
