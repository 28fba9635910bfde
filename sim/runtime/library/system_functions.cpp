#include "sim/runtime/engine.h"
#include "sim/runtime/library/engine_library.h"
#include "sim/runtime/library/format.h"

namespace replab::code {

namespace {

std::string condition_text(const Invocation& call) {
    const std::string condition = call.run.quoted(call.call->parts[0]) + " was false";
    return call.function.is_variadic ? condition + ": " + formatted(call) : condition;
}

void ensure(Invocation& call) {
    if (call.whole(0) == 0) call.engine.fail_ensure(condition_text(call));
    call.give(call.whole(0));
}

void check(Invocation& call) {
    if (call.whole(0) == 0) call.run.give_up_if_unset(call.call->parts[0]);
    if (call.whole(0) == 0) call.run.crash("the check " + condition_text(call));
}

Time time_from(double span) {
    return span > 0 ? std::max<Time>(from_seconds(std::min(span, longest_run_s)), 1us) : 0s;
}

void set_timer(Invocation& call) {
    const Function& function = call.run.program.functions[call.whole(2)];
    const Time period = time_from(call.real(3));
    const Time first = call.real(5) >= 0 ? std::max<Time>(time_from(call.real(5)), 1us) : period;
    if (function.remote != Remote::no)
        return call.engine.warn(
            "A timer that calls an RPC directly is not modelled; call it from a plain function.");
    call.engine.set_timer(*call.at(0), {0, call.run.heap.as(*call.at(1), *function.owner), &function,
                                        call.engine.tick().now + first, period, call.whole(4) != 0});
}

void timer_remaining(Invocation& call) {
    const std::vector<CodeState::Timer>& timers = call.engine.state.timers;
    const auto timer = std::ranges::find(timers, call.whole(0), &CodeState::Timer::id);
    call.run.spend(size_of(timers) / 16);
    call.give_real(timer == timers.end() ? -1 : std::max(0.0, seconds(timer->due - call.engine.tick().now)));
}

void clear_timers_of(Invocation& call) {
    std::erase_if(call.engine.state.timers,
                  [&](const CodeState::Timer& timer) { return timer.object == call.whole(0); });
}

const Type& binding_type(const Invocation& call) {
    return *call.run.program.record("FDelegateBinding")->type;
}

// With no function, all of that object's.
void unbind(Invocation& call) {
    const std::span<Cell> pairs = call.run.heap.elements(*call.place());
    std::size_t kept = 0;
    for (std::size_t at = 0; at + 1 < pairs.size(); at += 2) {
        if (pairs[at].whole == call.whole(0) &&
            (call.function.parameters.size() == 1 || pairs[at + 1].whole == call.whole(1)))
            continue;
        pairs[kept++] = pairs[at];
        pairs[kept++] = pairs[at + 1];
    }
    call.run.spend(size_of(pairs));
    call.run.heap.resize(*call.place(), binding_type(call), static_cast<std::int64_t>(kept / 2));
}

void bind(Invocation& call) {
    if (call.function.name == "AddUniqueDynamic") unbind(call);
    const std::span<Cell> pairs = call.run.heap.resize(
        *call.place(), binding_type(call), size_of(call.run.heap.elements(*call.place())) / 2 + 1);
    pairs[pairs.size() - 2] = *call.at(0);
    pairs.back() = *call.at(1);
}

constexpr auto system_rows = std::to_array<EngineFunction>({
    {"", "void UE_LOG(FWord Category, FWord Verbosity, const TCHAR* Format, ...)",
     "Prints on this machine. It takes printf's formats.",
     [](Invocation& call) { call.engine.print(formatted(call)); }},
    {"UKismetSystemLibrary",
     "void PrintString(FWord World, FString InString, FWord bPrintToScreen = 0, FWord bPrintToLog = 0, FWord "
     "TextColor = 0, FWord Duration = 0)",
     "Prints on this machine.", [](Invocation& call) { call.engine.print(call.text(1)); }},
    {"", "void PrintString(FString InString)", "The same, as Blueprint's Print String.",
     [](Invocation& call) { call.engine.print(call.text(0)); }},
    {"UEngine", "void AddOnScreenDebugMessage(FWord Key, FWord TimeToDisplay, FWord Color, FString Message)",
     "Prints on this machine.", [](Invocation& call) { call.engine.print(call.text(3)); }},
    {"", "bool ensure(bool Condition)",
     "Counts a failure if it is false, and carries on. It gives the condition.", ensure},
    {"", "bool ensureMsgf(bool Condition, const TCHAR* Format, ...)", "", ensure},
    {"", "void check(bool Condition)", "Crashes this machine if it is false.", check},
    {"", "void checkf(bool Condition, const TCHAR* Format, ...)", "", check},
    {"AActor", "FTimerManager GetWorldTimerManager() const", "This machine's timers.",
     "return FTimerManager();"},
    {"UWorld", "FTimerManager GetTimerManager() const", "", "return FTimerManager();"},
    {"FTimerManager",
     "void SetTimer(FTimerHandle& Handle, UObject* Object, FMethod Function, float Rate, bool bLoop = false, "
     "float FirstDelay = -1)",
     "Calls the function after that many seconds, on this machine only.", set_timer},
    {"FTimerManager", "void SetTimerForNextTick(UObject* Object, FMethod Function)",
     "Calls it in the next frame.",
     [](Invocation& call) {
         Cell unused;
         const Function& function = call.run.program.functions[call.whole(1)];
         call.engine.set_timer(unused, {0, call.run.heap.as(*call.at(0), *function.owner), &function,
                                        call.engine.tick().now + 1us, 1us});
     }},
    {"FTimerManager", "void ClearTimer(FTimerHandle& Handle)", "Stops that timer.",
     [](Invocation& call) { call.engine.set_timer(*call.at(0), {}); }},
    {"FTimerManager", "void ClearAllTimersForObject(UObject* Object)", "", clear_timers_of},
    {"FTimerManager", "float GetTimerRemaining(FTimerHandle Handle) const", "Seconds until it is due, or -1.",
     timer_remaining},
    {"FTimerManager", "bool IsTimerActive(FTimerHandle Handle) const", "",
     "return GetTimerRemaining(Handle) >= 0;"},
    {"FTimerHandle", "bool IsValid() const", "", "return Handle != 0;"},
    {"FTimerHandle", "void Invalidate()", "", "Handle = 0;"},
    {"FDelegate", "void AddDynamic(UObject* Object, FMethod Function)",
     "Has Broadcast call that function, on this machine.", bind},
    {"FDelegate", "void AddUniqueDynamic(UObject* Object, FMethod Function)", "", bind},
    {"FDelegate", "void AddUObject(UObject* Object, FMethod Function)", "", bind},
    {"FDelegate", "void RemoveDynamic(UObject* Object, FMethod Function)", "Undoes AddDynamic.", unbind},
    {"FDelegate", "void RemoveAll(UObject* Object)", "", unbind},
    {"FDelegate", "void Clear()", "",
     [](Invocation& call) { call.run.heap.resize(*call.place(), binding_type(call), 0); }},
    {"FDelegate", "bool IsBound() const", "Whether anything listens.",
     [](Invocation& call) { call.give(call.run.heap.elements(*call.place()).empty() ? 0 : 1); }},
});

}  // namespace

std::span<const EngineFunction> system_functions() {
    return system_rows;
}

}  // namespace replab::code
