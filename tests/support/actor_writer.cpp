#include "tests/support/actor_writer.h"

#include <fmt/core.h>

#include <array>

#include "tests/support/program_writer.h"

namespace replab {
namespace {

constexpr int calls = 4;

// A body makes only the calls from `first_call` on, so that no chain of them is endless.
std::string any_body(Dice& dice, int first_call) {
    static constexpr std::array writes{
        "Number = Number * 3 + N;",
        "Number = N % 2;",
        "Level += FMath::FRand();",
        "Items.Add(N); if (Items.Num() > 40) Items.RemoveAt(0);",
        "if (Items.Num() > 0) Items[FMath::RandRange(0, Items.Num() - 1)] = N;",
        "if (N % 7 == 0) Items.Empty();",
        R"(Label = FString::Printf(TEXT("No. %d"), N);)",
        "Pair.Left += 1;",
        "Pair.Where = FVector(N, 1, 2);",
        "if (Spark) Spark->Destroy(); Spark = GetWorld()->SpawnActor<ASpark>(GetActorLocation(), "
        "FRotator::ZeroRotator);",
        "if (Spark) Spark->Heat += N;",
        "if (Spark) Spark->SetOwner(GetOwner());",
        "if (Spark) Spark->SetActorLocation(FVector(N % 5 * 9000, 0, 0));",
        "ForceNetUpdate();",
        "FlushNetDormancy();"};
    std::string body;
    for (int left = 1 + dice.below(4); left > 0; --left) {
        const int roll = dice.below(10);
        if (roll < 3 && first_call < calls) {
            const int period = 1 + dice.below(3);  // apart, since compilers order arguments differently
            body += fmt::format("if (N % {} == 0) Call{}(N + 1, Spark); ", period,
                                first_call + dice.below(calls - first_call));
        } else if (roll == 3) {
            body += fmt::format("Local = PF{}(N, Level); ", dice.below(2));
        } else {
            body += fmt::format("if (HasAuthority()) {{ {} }} ", dice.one_of(writes));
        }
    }
    return body;
}

}  // namespace

std::string lesson_with_random_actor(Seed seed) {
    static constexpr std::array properties{std::pair{"int32", "Number"}, std::pair{"float", "Level"},
                                           std::pair{"TArray<int32>", "Items"}, std::pair{"FString", "Label"},
                                           std::pair{"FGadgetPair", "Pair"}};
    static constexpr std::array conditions{"None", "None", "OwnerOnly", "SkipOwner"};
    static constexpr std::array kinds{"Server", "Client", "NetMulticast"};
    Dice dice{seed};
    std::string members;
    std::string registered;
    for (const auto& [type, name] : properties) {
        members += fmt::format(
            "UPROPERTY(ReplicatedUsing = OnRep_{1}) {0} {1};\nUFUNCTION() void OnRep_{1}() {{ int32 N = "
            "Number; {2}}}\n",
            type, name, any_body(dice, calls));
        registered +=
            fmt::format("DOREPLIFETIME_CONDITION(AGadget, {}, COND_{});\n", name, dice.one_of(conditions));
    }
    for (int call = 0; call < calls; ++call) {
        const char* const kind = dice.one_of(kinds);
        const char* const reliability = dice.below(2) == 0 ? "Reliable" : "Unreliable";
        members += fmt::format(
            "UFUNCTION({1}, {2}) void Call{0}(int32 N, AActor* Who);\n"
            "void Call{0}_Implementation(int32 N, AActor* Who) {{ if (Who) Flash(); {3}}}\n",
            call, kind, reliability, any_body(dice, call + 1));
    }
    const std::string step = any_body(dice, 0);
    return fmt::format(R"(code = '''
        {0}
        USTRUCT() struct FGadgetPair {{ GENERATED_BODY() UPROPERTY() int32 Left = 0; UPROPERTY() FVector_NetQuantize Where; }};
        UCLASS() class ASpark : public AActor {{ GENERATED_BODY() public:
            ASpark() {{ bReplicates = true; }}
            UPROPERTY(Replicated) int32 Heat = 0;
        }};
        UCLASS() class AGadget : public AActor {{ GENERATED_BODY() public:
            AGadget() {{ bReplicates = true; }}
            UPROPERTY(Replicated) ASpark* Spark;
            int64 Local = 0;
            int32 Steps = 0;
            FTimerHandle Timer;
            {1}
            void Step() {{ int32 N = ++Steps; Call0(N, this); {2}GetWorldTimerManager().SetTimer(Timer, this, &AGadget::Later, 0.05f, false); }}
            void Later() {{ int32 N = Steps; {3}}}
            void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {{
                Super::GetLifetimeReplicatedProps(OutLifetimeProps);
                DOREPLIFETIME(AGadget, Spark);
                {4}
            }}
        }};'''
        actor = [{{ name = "Gadget", class = "AGadget", owner = 1 }}]
        rule = [{{ name = "server", every = "70ms", do = [{{ run = "if (Gadget) Gadget->Step();" }}] }},
                {{ name = "clients", every = "110ms", by = "clients", do = [{{ run = "if (Gadget) Gadget->Step();" }}] }}]
        )",
                       ProgramWriter{seed, "P"}.program(), members, step, any_body(dice, 1), registered);
}

}  // namespace replab
