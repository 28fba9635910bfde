#include "app/gui/code/code_blocks.h"
#include "app/look/qt_text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

// The code that a choice stands for. A line that starts with words and a bar is there for those choices only.
struct Snippet {
    std::string_view path;
    std::string_view title;
    std::string_view choices;  // a line of code for each, which names none of them right or wrong
    std::string_view lines;
};

constexpr auto snippets = std::to_array<Snippet>({
    {"cues.scope", "Send scope",
     "ApplyEffects(Target);\nFScoped… T; // round each target\nFScoped… S; // round the loop\nStart…(); "
     "End…(); End…();\nStart…(); return;",
     R"(
ability|{
ability| FScopedGameplayCueSendContext S;
ability| for (AActor* Target : Targets) {
ability|   FScopedGameplayCueSendContext T;
ability|   ApplyEffects(Target);
ability| }
extra_end missing_end|StartGameplayCueSendContext();
none target extra_end missing_end|for (AActor* Target : Targets) {
target extra_end missing_end| FScopedGameplayCueSendContext T;
none target extra_end missing_end| ApplyEffects(Target);
none target extra_end missing_end|}
ability|} // zero: flush
extra_end|EndGameplayCueSendContext();
extra_end|EndGameplayCueSendContext();
missing_end|return; // never ended)"},
    {"cues.flush", "Flush", "Super::FlushPendingCues();\nMergeByTarget(PendingCues);", R"(
stock|// UGameplayCueManager, as it is
merge|void UMyCueManager::
merge|    FlushPendingCues() {
merge| MergeByTarget(PendingCues);
merge| SendOneCallPerTarget();
merge|})"},
    {"aoe.one_effect", "One effect", "Apply(GE_Damage); Apply(GE_Slow); …\nApply(GE_Blast);", R"(
false|Apply(GE_Damage); // a cue each
false|Apply(GE_Slow);
false|Apply(GE_Burn);
true|Apply(GE_Blast); // all the cues)"},
    {"weapon.ability", "Fire ability",
     "Server_Fire(Muzzle, Heading);\nTryActivateAbility(Handle);\nFScopedServerAbilityRPCBatcher B;", R"(
off|Server_Fire(Muzzle, Heading);
batched|FScopedServerAbilityRPCBatcher
batched|    Batch(this, Handle);
separate batched|TryActivateAbility(Handle);
separate batched|SendTargetData(Muzzle, Heading);
separate batched|EndAbility();)"},
    {"weapon.flash", "Muzzle flash", "Multicast_Fire(At);\n++BurstCounter;", R"(
multicast|Multicast_Fire(At);
counter|++BurstCounter; // replicated
counter|void OnRep_BurstCounter() {
counter| PlayMuzzleFlash();
counter|})"},
    {"weapon.prediction", "The shooter's rocket",
     "// no SpawnLocal()\nClient_ConfirmFire() { SpawnLocal(); }\nFire() { Shots[Id] = SpawnLocal(); }", R"(
void Fire() {
 Server_Fire(++ShotId);
reconciled| Predicted[ShotId] = SpawnLocal();
}
duplicate|void Client_ConfirmFire() {
duplicate| SpawnLocal(Muzzle(), Aim());
duplicate|}
reconciled|void ARocket::BeginPlay() {
reconciled| BlendFrom(Predicted[ShotId]);
reconciled|})"},
    {"weapon.muzzle_check", "Muzzle",
     "// the muzzle is not checked\nif (TooFar(Muzzle)) return false;\nif (TooFar(Muzzle)) return;", R"(
bool Server_Fire_Validate() {
validate| if (TooFar(Muzzle)) return false;
 return Owns(Weapon);
}
void Server_Fire_Implementation() {
ignore_shot| if (TooFar(Muzzle)) return;
 Shoot(Weapon, Muzzle);
})"},
    {"movement.sprint", "Sprint",
     "// nobody sprints\nFlags |= FLAG_Custom_0;\nServer_SetSprinting(true);\nif (HasAuthority()) "
     "bIsSprinting = true;",
     R"(
off|// nobody sprints
saved_move|uint8 GetCompressedFlags() {
saved_move| return bWantsToSprint
saved_move|     ? FLAG_Custom_0 : 0;
saved_move|}
separate_rpc|void OnSprintPressed() {
separate_rpc| Server_SetSprinting(true);
separate_rpc|}
server_only|// a buff, on the server:
server_only|bIsSprinting = true;
separate_rpc server_only|// bIsSprinting replicates
float GetMaxSpeed() {
saved_move| return bWantsToSprint ? 800 : 500;
separate_rpc server_only| return bIsSprinting ? 800 : 500;
off| return 500;
})"},
    {"attribute.Health.rep_notify", "Health", "", R"(
replicated_only|Replication: Replicated
ok no_function no_handler unwired wrong_attribute wrong_handler|Replication: RepNotify
no_function|// OnRep_Health is missing
ok no_handler unwired wrong_attribute wrong_handler|OnRep_Health {
unwired| return; // pin not connected
ok unwired wrong_attribute wrong_handler| HandleRepNotifyForGameplay
ok unwired|   ClampedAttributeData(Health);
wrong_attribute|   ClampedAttributeData(Stamina);
wrong_handler|   AttributeData(Health);
ok no_handler unwired wrong_attribute wrong_handler|})"},
});

}  // namespace

CodeLines setting_code(const Scenario& scenario, const std::string& path) {
    const auto* const snippet = std::ranges::find(snippets, path, &Snippet::path);
    if (snippet == snippets.end()) return {};
    const Setting setting = *find_setting(scenario, path);
    const Field& field = *setting.field;

    // One with no choices is changed in its Blueprint graph.
    CodeLines lines{{.before = "// " + qt_text(snippet->title),
                     .path = qt_text(path),
                     .choices = qt_text(snippet->choices).split(u'\n', Qt::SkipEmptyParts),
                     .choice = static_cast<int>(setting.get(scenario)),
                     .listed = true}};
    const QString chosen = qt_text(quantity_text(field, setting.get(scenario)));
    for (const QString& line : qt_text(snippet->lines).split(u'\n', Qt::SkipEmptyParts)) {
        const qsizetype bar = line.indexOf(u'|');
        const QString code = line.mid(bar + 1);
        if (bar < 0 || line.left(bar).split(u' ').contains(chosen))
            lines.push_back({.opens = lines.size() == 1 && !snippet->choices.empty(),
                             .indented = code.startsWith(u' '),
                             .before = code,
                             .chosen = bar >= 0});
    }
    return lines;
}

}  // namespace replab
