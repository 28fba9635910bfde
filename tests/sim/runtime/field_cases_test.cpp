#include "tests/support/catch.h"
#include "tests/support/coded.h"

namespace replab {

namespace {

const std::string thing{one_thing};

TEST_CASE("A change made in the frame of Destroy reaches nobody") {
    const std::string code = thing_with(R"(
        UPROPERTY(ReplicatedUsing = OnRep_Held) bool bHeld = true;
        UFUNCTION() void OnRep_Held() { UE_LOG(LogTemp, Log, TEXT("dropped")); }
        void DropAndDestroy() { bHeld = false; Destroy(); }
        void DropThenDestroy() { bHeld = false; SetLifeSpan(0.2f); })");
    const Coded at_once{code, thing + rule_at("2s", "Thing->DropAndDestroy();")};
    CHECK(at_once["property.bHeld.notifies"] == 0);
    const Coded later{code, thing + rule_at("2s", "Thing->DropThenDestroy();")};
    CHECK(later.prints(1) == "dropped");
    CHECK(later.prints(2) == "dropped");
    CHECK(later.prints(0).empty());
}

TEST_CASE("A pointer to a spawned actor that does not replicate is never sent") {
    const auto play = [](const std::string& replicates) {
        return Coded{R"(
            UCLASS() class AWeapon : public AActor { GENERATED_BODY() public: AWeapon() { bReplicates = )" +
                         replicates + R"(; } };
            UCLASS() class AHero : public ACharacter {
                GENERATED_BODY()
            public:
                void Equip() { Weapon = GetWorld()->SpawnActor<AWeapon>(GetActorLocation(), FRotator::ZeroRotator); Weapon->SetOwner(this); }
                UPROPERTY(ReplicatedUsing = OnRep_Weapon) TObjectPtr<AWeapon> Weapon;
                UFUNCTION() void OnRep_Weapon() { if (Weapon) ShowInHand(); }
            };)",
                     rule_at("2s", "Pawn->Equip();")};
    };
    const Coded off = play("false");
    CHECK(off["effect.ShowInHand"] == 0);
    CHECK(off["property.Weapon.bits"] == 0);
    CHECK(off["actor.AWeapon.bits"] == 0);
    CHECK(play("true")["effect.ShowInHand"] == 4);
}

TEST_CASE(
    "The controller's PlayerState is null in the pawn's OnRep on some joins, and the pawn's own never is") {
    const std::string code = R"(
        UCLASS() class AHero : public ACharacter {
            GENERATED_BODY()
            virtual void OnRep_PlayerState() override {
                Super::OnRep_PlayerState();
                if (!GetPlayerState()) OwnIsNull();
                if (GetLocalRole() != ROLE_AutonomousProxy) return;
                APlayerController* PC = Cast<APlayerController>(GetController());
                if (PC && PC->PlayerState) BuildHud(); else BlankHud();
            }
        };)";
    const Coded lossy{
        code, "", {"players=100", "net.latency=200ms", "net.loss=5%", "engine.net_speed=10MB/s"}};
    CHECK(lossy["effect.BlankHud"] > 0);
    CHECK(lossy["effect.BuildHud"] > 70);
    CHECK(lossy["effect.OwnIsNull"] == 0);
    CHECK(Coded{code, "", {"net.latency=200ms"}}["effect.BlankHud"] == 0);
}

TEST_CASE("A struct can tear after a loss, unless it is sent whole") {
    const std::string pair =
        "USTRUCT() struct FPair { GENERATED_BODY() UPROPERTY() int32 A = 0; UPROPERTY() int32 B = 0; };\n";
    const std::string whole =
        "template<> struct TStructOpsTypeTraits<FPair> : public TStructOpsTypeTraitsBase2<FPair> { enum { "
        "WithNetSerializer = true }; };\n";
    const std::string actor = thing_with(R"(
        UPROPERTY(ReplicatedUsing = OnRep_Pair) FPair Pair;
        UFUNCTION() void OnRep_Pair() { UE_LOG(LogTemp, Log, TEXT("%d,%d"), Pair.A, Pair.B); })");
    const std::string tables = thing + rule_at("2s", "Thing->Pair.A = 1;") +
                               rule_at("2.05s", "Thing->Pair.B = 1;") +
                               "[[event]]\nat = '2s'\nlose = 'property.Pair'\n";
    CHECK(Coded{pair + actor, tables, {"net.latency=100ms"}}.prints(1) == "0,1|1,1");
    CHECK(Coded{pair + whole + actor, tables, {"net.latency=100ms"}}.prints(1) == "1,1");
}

TEST_CASE("An array that grows past 64 KB at once never arrives, and one that is filled slowly does") {
    const std::string code = thing_with(
        "UPROPERTY(Replicated) TArray<int32> Cells; void Fill(int32 Count) { for (int32 i = 0; i < Count; "
        "++i) Cells.Add(i + 1); }");
    const Coded at_once{code, thing + rule_at("1s", "Thing->Fill(20000);")};
    CHECK(at_once.log().find("Attempted to send bunch exceeding max allowed size") != std::string::npos);
    CHECK(at_once["property.Cells.received"] == 0);
    CHECK(at_once["kicks"] == 0);
    const Coded slowly{code,
                       thing + "[[rule]]\nevery = '50ms'\ncount = 50\ndo = [{ run = 'Thing->Fill(400);' }]\n",
                       {"net.loss=5%"}};
    CHECK(slowly.world.seats()[0]
              .game()
              .value(slowly.world.actors().first_of(builtin::class_count), size_of(Scenario{}.properties) + 4)
              .number == 20'000);
    CHECK(slowly["desyncs"] == 0);
}

TEST_CASE(
    "A walk speed that follows a replicated value is corrected while it drains, and more so with latency") {
    const auto play = [](const std::string& latency, Time length) {
        Scenario scenario = quiet_scenario_of(lesson_with_code(R"(
            UCLASS() class ARunner : public ACharacter {
                GENERATED_BODY()
                UPROPERTY(Replicated) float Stamina = 100;
                virtual void Tick(float DeltaSeconds) override {
                    Super::Tick(DeltaSeconds);
                    if (HasAuthority() && GetWorld()->GetTimeSeconds() > 1) Stamina = FMath::Max(Stamina - 25 * DeltaSeconds, 0.f);
                    GetCharacterMovement()->MaxWalkSpeed = 200 + 4 * Stamina;
                }
            };)",
                                                               ""),
                                              {"bots.move=true", "net.latency=" + latency});
        scenario.duration = length;
        return Played{scenario};
    };
    const Played slow = play("200ms", 6s);
    CHECK(slow["movement.corrections"] > 10);
    CHECK(slow["movement.error_cm.total"] > 1.5 * play("50ms", 6s)["movement.error_cm.total"]);
    CHECK(play("200ms", 12s)["movement.corrections"] == slow["movement.corrections"]);
}

TEST_CASE("The server's clock is behind on a client by the one-way delay, and a timed request mends that") {
    const Coded clocks{
        R"(
        UCLASS() class AClockController : public APlayerController {
            GENERATED_BODY()
        public:
            UFUNCTION(Server, Unreliable) void ServerRequestTime(double Sent);
            UFUNCTION(Client, Unreliable) void ClientReportTime(double Sent, double ServerTime);
            double Offset = 0;
        };
        void AClockController::ServerRequestTime_Implementation(double Sent) { ClientReportTime(Sent, GetWorld()->GetTimeSeconds()); }
        void AClockController::ClientReportTime_Implementation(double Sent, double ServerTime) {
            const double Now = GetWorld()->GetTimeSeconds();
            Offset = ServerTime + (Now - Sent) / 2 - Now;
        })",
        rule_at("3s", "Controller->ServerRequestTime(GetWorld()->GetTimeSeconds());", "2") +
            rule_at(
                "4s",
                R"(UE_LOG(LogTemp, Log, TEXT("%f|%f"), GameState->GetServerWorldTimeSeconds(), GetWorld()->GetTimeSeconds() + Controller->Offset);)",
                "2"),
        {"net.latency=200ms", "client.2.join_at=1s"}};
    const double now = seconds(clocks.world.trace().prints()[0].time);
    const std::string printed = clocks.prints(2);
    const std::vector<std::string_view> readings = split_at(printed, '|');
    CHECK(std::abs(now - number_in(readings[0]).value() - 0.1) < 0.02);
    CHECK(std::abs(now - number_in(readings[1]).value()) < 2.0 / 60);
}

TEST_CASE("A door that opens in its overlap can open on only some machines, unless the server decides") {
    const auto play = [](const std::string& members, int seed) {
        Scenario scenario = quiet_scenario_of(
            lesson_with_code(
                "UCLASS() class ADoor : public AActor { GENERATED_BODY() public: " + members + "};\n",
                "[[actor]]\nname = 'Door'\nclass = 'ADoor'\nplaced = true\ncount = 60\nlook = 'door'\n"),
            {"bots.move=true", "players=4", "net.latency=200ms"});
        scenario.seed = seed;
        scenario.duration = 15s;
        return Played{scenario};
    };
    const Played local = play(
        "bool bOpen = false; virtual void NotifyActorBeginOverlap(AActor* Other) override { bOpen = true; "
        "Creak(); }",
        1);
    CHECK(local["actor.Door.bits"] == 0);
    CHECK(local["client.1.effect.Creak"] > 10);
    CHECK(local["desyncs"] > 0);
    const Played decided = play(R"(ADoor() { bReplicates = true; } UPROPERTY(Replicated) bool bOpen = false;
        virtual void NotifyActorBeginOverlap(AActor* Other) override { if (HasAuthority()) bOpen = true; })",
                                1);
    CHECK(decided["property.bOpen.changes"] > 10);
    CHECK(decided["desyncs"] == 0);
}

}  // namespace

}  // namespace replab
