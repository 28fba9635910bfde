#include "sim/explain/explain.h"
#include "sim/run/run.h"
#include "tests/support/catch.h"
#include "tests/support/coded.h"

namespace replab {

namespace {

const std::string a_thing{one_thing};

std::string why_of(std::string_view code, const std::string& tables, Settings settings = {}) {
    const Scenario scenario = quiet_scenario_of(lesson_with_code(code, tables), std::move(settings));
    Run run{scenario};
    run.advance_to(scenario.duration);
    return run.incidents().empty() ? "" : explain(run.incidents().front()).text({});
}

bool mentions(const std::string& text, std::string_view words) {
    return text.find(words) != std::string::npos;
}

TEST_CASE("A spawned actor gets its values, its OnReps, PostNetInit and then BeginPlay") {
    const Coded spawned{thing_with(R"(
        UPROPERTY(ReplicatedUsing = OnRep_A) int32 A = 0;
        UPROPERTY(ReplicatedUsing = OnRep_B) int32 B = 7;
        UFUNCTION() void OnRep_A(int32 Old) { UE_LOG(LogTemp, Log, TEXT("A %d from %d"), A, Old); }
        UFUNCTION() void OnRep_B() { PrintString("B"); }
        void PostNetInit() override { PrintString("init"); }
        void BeginPlay() override { if (HasAuthority()) A = 5; UE_LOG(LogTemp, Log, TEXT("begin %d"), GetWorld()->GetGameState() != nullptr); })"),
                        a_thing};
    CHECK(spawned.prints(0) == "begin 1");
    CHECK(spawned.prints(1) == "A 5 from 0|init|begin 1");
}

TEST_CASE("Each machine knows its role, and has only the framework's actors that are meant for it") {
    const std::string ask =
        R"(UE_LOG(LogTemp, Log, TEXT("%d %d %d %d %d"), Pawn->GetLocalRole(), Pawn->IsLocallyControlled(), GetWorld()->GetAuthGameMode() != nullptr, GameState->PlayerArray.Num(), GetNetMode());)";
    const std::string rules = rule_at("3s", ask) + rule_at("3s", ask, "2");
    const Coded dedicated{"", rules};
    CHECK(dedicated.prints(0) == "3 0 1 2 1|3 0 1 2 1");
    CHECK(dedicated.prints(2) == "2 1 0 2 3");
    CHECK(Coded{"", rules, {"engine.listen_server=true"}}.prints(0) == "3 1 1 2 2|3 0 1 2 2");
}

TEST_CASE("A client loses authority over a level's actor once the server starts to replicate it") {
    const std::string ask = R"(UE_LOG(LogTemp, Log, TEXT("%d"), Lamp->HasAuthority());)";
    const Coded late{"UCLASS() class ALamp : public AActor { GENERATED_BODY() };",
                     "[[actor]]\nname = 'Lamp'\nclass = 'ALamp'\nplaced = true\n" + rule_at("1s", ask, "1") +
                         rule_at("2s", "Lamp->SetReplicates(true);") + rule_at("3s", ask, "1")};
    CHECK(late.prints(1) == "1|0");
}

TEST_CASE("What a client wrote while it had authority stands until the server changes the value") {
    const std::string lamp =
        "UCLASS() class ALamp : public AActor { GENERATED_BODY() public: UPROPERTY(Replicated) int32 Oil; };";
    const std::string ask = R"(UE_LOG(LogTemp, Log, TEXT("%d"), Lamp->Oil);)";
    const std::string tables = "[[actor]]\nname = 'Lamp'\nclass = 'ALamp'\nplaced = true\n" +
                               rule_at("500ms", "if (Lamp->HasAuthority()) Lamp->Oil = 5;", "1") +
                               rule_at("1s", "Lamp->SetReplicates(true);") + rule_at("2s", ask, "1");
    CHECK(mentions(why_of(lamp, tables), "Client 1 set its own copy of Oil"));
    const Coded refilled{lamp, tables + rule_at("2.5s", "Lamp->Oil = 9;") + rule_at("3s", ask, "1")};
    CHECK(refilled.prints(1) == "5|9");
}

TEST_CASE("An RPC's arguments cross the wire through the codecs, and _Validate can kick") {
    const std::string code = R"(
        UENUM() enum class EMode : uint8 { Walk, Run };
        UCLASS() class AHero : public ACharacter {
            GENERATED_BODY()
            UFUNCTION(Server, Reliable, WithValidation) void ServerAim(FVector_NetQuantize At, const FString& Word, EMode Mode, AActor* Who);
        };
        bool AHero::ServerAim_Validate(FVector_NetQuantize At, const FString& Word, EMode Mode, AActor* Who) { return Mode == EMode::Walk; }
        void AHero::ServerAim_Implementation(FVector_NetQuantize At, const FString& Word, EMode Mode, AActor* Who) {
            UE_LOG(LogTemp, Log, TEXT("%.2f %s %d"), At.X, *Word, Who == this);
        })";
    const Coded honest{
        code, rule_at("2s", R"(Pawn->ServerAim(FVector(1.75, 0, 0), "hi", EMode::Walk, Pawn);)", "1")};
    CHECK(honest.prints(0) == "2.00 hi 1");
    CHECK(honest["rpc.ServerAim.rounding.max"] == 0.25);
    const std::string cheat = rule_at("2s", R"(Pawn->ServerAim(FVector(), "", EMode::Run, nullptr);)", "1");
    CHECK(Coded{code, cheat}["kicks.validation"] == 1);
    CHECK(mentions(why_of(code, cheat), "Mode Run"));
}

TEST_CASE("A new owner's Server RPCs are dropped until the owner has arrived") {
    const std::string code =
        thing_with("UFUNCTION(Server, Reliable) void ServerUse(); void ServerUse_Implementation() {}");
    const Coded owned{code,
                      a_thing + rule_at("2s", "if (PlayerState->GetPlayerId() == 1) Thing->SetOwner(Pawn);") +
                          rule_at("2.02s", "Thing->ServerUse();", "1") +
                          rule_at("3s", "Thing->ServerUse();", "'clients'"),
                      {"net.latency=200ms"}};
    CHECK(owned["rpc.ServerUse.executed"] == 1);
    CHECK(owned["rpc.ServerUse.not_owner"] == 2);
}

TEST_CASE("A pointer is null until its target arrives, and turns null when that goes") {
    const std::string code =
        R"(UCLASS() class AFar : public AActor { GENERATED_BODY() public: AFar() { bReplicates = true; } };)" +
        thing_with(R"(
        UPROPERTY(ReplicatedUsing = OnRep_Target) AFar* Target;
        UFUNCTION() void OnRep_Target() { PrintString(GetNameSafe(Target)); }
        UFUNCTION(NetMulticast, Reliable) void Point(AFar* At);
        void Point_Implementation(AFar* At) { if (!HasAuthority()) PrintString("at " + GetNameSafe(At)); })");
    const std::string tables = a_thing + "[[actor]]\nname = 'Far'\nclass = 'AFar'\nposition = [90000, 0]\n" +
                               rule_at("1s", "Thing->Target = Far; Thing->Point(Far);") +
                               rule_at("2s", "Far->SetActorLocation(FVector());") +
                               rule_at("3s", "Far->Destroy();") +
                               rule_at("4s", "PrintString(GetNameSafe(Thing->Target));", "1");
    CHECK(Coded{code, tables}.prints(1) == "at None|Far|None");
    CHECK(Coded{code, tables, {"engine.delay_unmapped_rpcs=true"}}.prints(1) == "Far|at Far|None");
}

TEST_CASE("A TArray resends what follows a removal, and a fast array only what is marked") {
    const std::string plain = thing_with(
        "UPROPERTY(Replicated) TArray<int32> Bag; void BeginPlay() override { if (HasAuthority()) for (int32 "
        "i = 1; i <= 50; ++i) Bag.Add(i); }");
    const double untouched = Coded{plain, a_thing}["property.Bag.bits"];
    CHECK(Coded{plain, a_thing + rule_at("2s", "Thing->Bag.RemoveAt(0);")}["property.Bag.bits"] >
          1.9 * untouched);
    CHECK(Coded{plain, a_thing + rule_at("2s", "Thing->Bag.Pop();")}["property.Bag.bits"] < 1.1 * untouched);

    const std::string fast =
        R"(
        USTRUCT() struct FItem : public FFastArraySerializerItem {
            GENERATED_BODY()
            UPROPERTY() int32 Count = 0;
            void PreReplicatedRemove(const struct FBag& Bag) { UE_LOG(LogTemp, Log, TEXT("-%d"), Count); }
            void PostReplicatedAdd(const FBag& Bag) { UE_LOG(LogTemp, Log, TEXT("+%d"), Count); }
            void PostReplicatedChange(const FBag& Bag) { UE_LOG(LogTemp, Log, TEXT("=%d"), Count); }
        };
        USTRUCT() struct FBag : public FFastArraySerializer { GENERATED_BODY() UPROPERTY() TArray<FItem> Items; };)" +
        thing_with(
            "UPROPERTY(Replicated) FBag Bag; void Add(int32 Count) { FItem& Item = "
            "Bag.Items.AddDefaulted_GetRef(); Item.Count = Count; Bag.MarkItemDirty(Item); }");
    const std::string filled = a_thing + rule_at("1s", "Thing->Add(1); Thing->Add(2);");
    const Coded marked{
        fast,
        filled + rule_at("2s",
                         "Thing->Bag.Items[1].Count = 5; Thing->Bag.MarkItemDirty(Thing->Bag.Items[1]); "
                         "Thing->Add(3); Thing->Bag.Items.RemoveAt(0);")};
    CHECK(marked.prints(1) == "+1|+2|-1|+3|=5");
    CHECK(marked["desyncs"] == 0);
    const std::string unmarked = filled + rule_at("2s", "Thing->Bag.Items[1].Count = 5;");
    CHECK(Coded{fast, unmarked, {"players=3", "client.3.join_at=3s"}}.prints(3) == "+1|+5");
    CHECK(mentions(why_of(fast, unmarked), "was not marked"));
}

TEST_CASE("Structs and arrays that change at random end equal on every client, whatever is lost") {
    const std::string code =
        "USTRUCT() struct FRow { GENERATED_BODY() UPROPERTY() TArray<int32> Cells; UPROPERTY() FString Name; "
        "UPROPERTY(NotReplicated) int32 Own = 4; };" +
        thing_with(R"(
        UPROPERTY(Replicated) TArray<FRow> Rows;
        void Stir() {
            if (Rows.IsEmpty() || FMath::RandRange(0, 3) == 0) Rows.AddDefaulted();
            FRow& Row = Rows[FMath::RandRange(0, Rows.Num() - 1)];
            Row.Cells.SetNum(FMath::RandRange(1, FMath::RandRange(0, 9) == 0 ? 2500 : 6));
            Row.Cells[FMath::RandRange(0, Row.Cells.Num() - 1)] = FMath::Rand();
            Row.Name = FString::FromInt(FMath::RandRange(0, 3));
            if (FMath::RandRange(0, 4) == 0) Rows.RemoveAt(0);
        })");
    for (const Seed seed : {1, 2, 3, 4, 5, 6}) {
        Scenario scenario = quiet_scenario_of(
            lesson_with_code(
                code, a_thing + "[[rule]]\nevery = '40ms'\ncount = 60\ndo = [{ run = 'Thing->Stir();' }]\n"),
            {"net.loss=20%", "net.latency=150ms", "net.jitter=30ms"});
        scenario.seed = seed;
        scenario.duration = 14s;
        const Played stirred{scenario};
        const ActorId actor = stirred.world.actors().first_of(builtin::class_count);
        const PropertyId rows = scenario.alias("property.AThing.Rows").front();
        for (const Seat& seat : stirred.world.seats())
            CHECK(seat.game().value(actor, rows) == stirred.world.server().value(actor, rows));
    }
}

TEST_CASE("Registration, the push model and bReplicates each hold a property back, and Why says which") {
    const std::string change = a_thing + "placed = true\n" + rule_at("1s", "Thing->Gold = 5;");
    const std::string bare = thing_with("UPROPERTY(Replicated) int32 Gold;");
    CHECK(why_of(bare, change).empty());
    CHECK(mentions(why_of(bare, change, {"engine.rules=ue4"}), "has no DOREPLIFETIME"));
    CHECK(mentions(why_of(bare, change, {"actor.Thing.replicates=false"}), "bReplicates is off"));
    const std::string pushed = thing_with(R"(UPROPERTY(Replicated) int32 Gold;
        void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
            Super::GetLifetimeReplicatedProps(OutLifetimeProps);
            FDoRepLifetimeParams Params; Params.bIsPushBased = true;
            DOREPLIFETIME_WITH_PARAMS_FAST(ThisClass, Gold, Params);
        })");
    CHECK(why_of(pushed, change).empty());
    CHECK(mentions(why_of(pushed, change, {"engine.push_model=true"}), "was not marked dirty"));
    CHECK(why_of(pushed, change + rule_at("1.5s", "MARK_PROPERTY_DIRTY_FROM_NAME(AThing, Gold, Thing);"),
                 {"engine.push_model=true"})
              .empty());
}

TEST_CASE("A Blueprint's Set runs its OnRep on the server and flushes dormancy, and C++ does neither") {
    std::string code = thing_with(
        "UPROPERTY(ReplicatedUsing = OnRep_Lit) bool bLit; UFUNCTION() void OnRep_Lit() { Glow(); } void "
        "Light() { bLit = true; }",
        "NetDormancy = DORM_Initial;");
    const std::string tables = a_thing + "placed = true\n" + rule_at("1s", "Thing->Light();");
    CHECK(Coded{code, tables}["effect.Glow"] == 0);
    CHECK(Coded{code.replace(0, 8, "UCLASS(meta = (Blueprint))"), tables}["effect.Glow"] == 3);
}

TEST_CASE("After TearOff clients keep the actor with its last values, and newcomers never get it") {
    const Coded torn{thing_with("UPROPERTY(Replicated) int32 Gold; void TornOff() override { UE_LOG(LogTemp, "
                                "Log, TEXT(\"%d %d\"), Gold, HasAuthority()); }"),
                     a_thing + rule_at("1s", "Thing->Gold = 3; Thing->TearOff();") +
                         rule_at("4s", "PrintString(GetNameSafe(Thing));", "'clients'"),
                     {"client.2.join_at=2s"}};
    CHECK(torn.prints(1) == "3 1|Thing");
    CHECK(torn.prints(2) == "None");
}

TEST_CASE("What a client spawns stays there, and it cannot destroy the server's actor") {
    const Coded local{
        thing_with("void BeginPlay() override { UE_LOG(LogTemp, Log, TEXT(\"%d\"), HasAuthority()); }"),
        a_thing + rule_at("2s",
                          "GetWorld()->SpawnActor<AThing>(); if (!Thing->Destroy()) PrintString(\"kept\");",
                          "1")};
    CHECK(local.prints(0) == "1");
    CHECK(local.prints(1) == "0|1|kept");
    CHECK(local.prints(2) == "0");
}

TEST_CASE("A component replicates with its actor, and timers and delegates stay on their machine") {
    const Coded parts{R"(
        DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnHurt, float, Left);
        UCLASS() class UHealth : public UActorComponent {
            GENERATED_BODY()
        public:
            UHealth() { SetIsReplicatedByDefault(true); }
            UPROPERTY(ReplicatedUsing = OnRep_Health) float Health = 3;
            UFUNCTION() void OnRep_Health() { OnHurt.Broadcast(Health); }
            FOnHurt OnHurt;
        };)" + thing_with(R"(
        UPROPERTY() UHealth* Life;
        FTimerHandle Poison;
        void BeginPlay() override {
            Life->OnHurt.AddDynamic(this, &ThisClass::Show);
            if (HasAuthority()) GetWorldTimerManager().SetTimer(Poison, this, &AThing::Sting, 1.f, true);
        }
        void Sting() { if (--Life->Health <= 0) GetWorldTimerManager().ClearTimer(Poison); }
        UFUNCTION() void Show(float Left) { UE_LOG(LogTemp, Log, TEXT("%.0f"), Left); })",
                          "Life = CreateDefaultSubobject<UHealth>(TEXT(\"Life\"));"),
                      a_thing};
    CHECK(parts.prints(1) == "2|1|0");
    CHECK(parts.prints(0).empty());
    CHECK(parts["property.Health.changes"] == 3);
    CHECK(parts["property.UHealth.Health.changes"] == 3);
}

TEST_CASE("Two actors of one class answer to the short name together") {
    const std::string tables =
        "[[actor]]\nname = 'A'\nclass = 'AThing'\n[[actor]]\nname = 'B'\nclass = 'AThing'\n" +
        rule_at("1s", "A->Gold = 1; B->Gold = 2;");
    const std::string code = thing_with("UPROPERTY(Replicated) int32 Gold;");
    const Coded both{code, tables};
    CHECK(both["property.A.Gold.received"] == 2);
    CHECK(both["property.Gold.received"] == 4);
    CHECK(Coded{code, tables, {"property.Gold.condition=owner_only"}}["property.Gold.received"] == 0);
}

TEST_CASE("A null pointer crashes one machine, and Why names the line and the cause") {
    const std::string code = thing_with("void Score() {\nGetWorld()->GetAuthGameMode()->GetNumPlayers();\n}");
    const std::string tables = a_thing + rule_at("1s", "Thing->Score();") +
                               rule_at("1s", "Thing->Score();", "1") +
                               rule_at("2s", "PrintString(\"alive\");", "'clients'");
    const Coded crashed{code, tables};
    CHECK(crashed["crashes"] == 1);
    CHECK(crashed.prints(1).empty());
    CHECK(crashed.prints(2) == "alive");
    const std::string why = why_of(code, tables);
    CHECK(mentions(why, "A client has no GameMode"));
    CHECK(mentions(why, ":10, 'GetWorld()->GetAuthGameMode()' was null"));
}

TEST_CASE("Only replicated members and those that a look shows can desync, and Why names the line") {
    const std::string code = thing_with("bool bOpen = false;\nvoid Open() { bOpen = true; }");
    const std::string rule = rule_at("1s", "Thing->Open();");
    CHECK(Coded{code, a_thing + rule}["desyncs"] == 0);
    CHECK(mentions(why_of(code, a_thing + "look = 'chest'\n" + rule), "The server set bOpen, at "));
}

TEST_CASE("A run with code seeks to the very same state") {
    const Scenario scenario = quiet_scenario_of(
        lesson_with_code(
            thing_with(
                "UPROPERTY(Replicated) TArray<FString> Names; void Tick(float Delta) override { "
                "Names.Add(FString::FromInt(FMath::Rand())); if (Names.Num() > 9) Names.RemoveAt(0);"
                "if (HasAuthority() && !GetOwner() && FMath::RandRange(0, 9) == 0) { FActorSpawnParameters "
                "Own; Own.Owner = this; GetWorld()->SpawnActor<AThing>(Own)->SetLifeSpan(1); } }",
                "PrimaryActorTick.bCanEverTick = true;"),
            a_thing),
        {"net.loss=5%"});
    Run run{scenario};
    run.advance_to(12s);
    const std::uint64_t digest = run.world().digest();
    run.seek(4s);
    run.seek(12s);
    CHECK(run.world().digest() == digest);
    CHECK(run.world().actors().ids_of(builtin::class_count).size() > 3);
}

}  // namespace

}  // namespace replab
