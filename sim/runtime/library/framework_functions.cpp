#include "sim/runtime/engine.h"
#include "sim/runtime/library/engine_library.h"

namespace replab::code {

namespace {

// In the order of ENetMode.
enum NetMode : std::uint8_t { standalone, dedicated_server, listen_server, client_mode };

void net_mode(Invocation& call) {
    const bool has_host = call.engine.scenario.engine.listen_server;
    call.give(call.engine.is_client() ? client_mode : (has_host ? listen_server : dedicated_server));
}

// A client has only its own. On the server, that is the host's.
void is_local_controller(Invocation& call) {
    const Engine& engine = call.engine;
    const bool is_hosts = engine.scenario.engine.listen_server && !engine.state.controllers.empty() &&
                          engine.state.controllers[host_player] == call.frame.handle;
    const bool is_a_players = call.frame.self->record->is_a("APlayerController");
    call.give(engine.is_client() || is_hosts || !is_a_players ? 1 : 0);
}

void player_controller(Invocation& call) {
    std::int64_t to_pass = call.whole(1);
    if (!call.engine.has_world()) return;
    for (const ActorId id :
         call.engine.tick().actors.ids_of(call.engine.scenario.class_of(Framework::controller))) {
        if (call.engine.object_of(id) != 0 && to_pass-- == 0) return call.give(call.engine.object_of(id));
    }
}

constexpr auto framework_rows = std::to_array<EngineFunction>({
    {"", "UWorld* GetWorld()", "This machine's world. It is null in a constructor.",
     [](Invocation& call) { call.give(call.engine.has_world() ? call.engine.state.world : 0); }},
    {"", "UEngine* GetEngine()", "", [](Invocation& call) { call.give(call.engine.state.engine); }, ""},
    {"", "ENetMode GetNetMode()", "Whether this machine is a client, a dedicated server or a listen server.",
     net_mode},
    {"", "bool IsRunningDedicatedServer()", "", "return GetNetMode() == NM_DedicatedServer;"},
    {"UObject", "UWorld* GetWorld() const", "",
     [](Invocation& call) { call.give(call.engine.has_world() ? call.engine.state.world : 0); }},
    {"UObject", "ENetMode GetNetMode() const", "", net_mode},
    {"UObject", "bool IsNetMode(ENetMode Mode) const", "", "return GetNetMode() == Mode;"},
    {"UWorld", "double GetTimeSeconds() const",
     "Seconds since this machine's world began, which for a client is when it joined.",
     [](Invocation& call) { call.give_real(seconds(call.engine.tick().now - call.engine.state.began)); }},
    {"UWorld", "double GetRealTimeSeconds() const", "", "return GetTimeSeconds();"},
    {"UWorld", "float GetDeltaSeconds() const", "The length of this machine's latest frame.",
     [](Invocation& call) { call.give_real(seconds(call.engine.tick().elapsed())); }},
    {"UWorld", "AGameStateBase* GetGameState() const", "The GameState, which every machine has.",
     [](Invocation& call) { call.give(call.engine.state.game_state); }},
    {"UWorld", "T* GetGameState() const", "", "return Cast<T>(GetGameState());"},
    {"UWorld", "AGameModeBase* GetAuthGameMode() const", "The GameMode, which is null on a client.",
     [](Invocation& call) { call.give(call.engine.state.game_mode); }},
    {"UWorld", "T* GetAuthGameMode() const", "", "return Cast<T>(GetAuthGameMode());"},
    {"UWorld", "APlayerController* GetFirstPlayerController() const", "",
     "return UGameplayStatics::GetPlayerController(this, 0);"},
    {"UGameplayStatics", "APlayerController* GetPlayerController(FWord World, int32 PlayerIndex)",
     "On a client, its own. On the server, one of the players', in order.", player_controller},
    {"UGameplayStatics", "APawn* GetPlayerPawn(FWord World, int32 PlayerIndex)", "",
     "APlayerController* Found = UGameplayStatics::GetPlayerController(0, PlayerIndex); return Found ? "
     "Found->GetPawn() : nullptr;"},
    {"UGameplayStatics", "ACharacter* GetPlayerCharacter(FWord World, int32 PlayerIndex)", "",
     "return Cast<ACharacter>(UGameplayStatics::GetPlayerPawn(0, PlayerIndex));"},
    {"UGameplayStatics", "AGameStateBase* GetGameState(FWord World)", "",
     "return GetWorld()->GetGameState();"},
    {"UGameplayStatics", "AGameModeBase* GetGameMode(FWord World)", "",
     "return GetWorld()->GetAuthGameMode();"},
    {"APawn", "virtual void PossessedBy(AController* NewController)",
     "Runs on the server only. It sets the pawn's owner, controller and PlayerState.",
     "Owner = NewController; Controller = NewController; PlayerState = NewController ? "
     "NewController->PlayerState : nullptr; if (PlayerState) PlayerState->PawnPrivate = this; "
     "ForceNetUpdate();"},
    {"APawn", "virtual void UnPossessed()", "Runs on the server only.",
     "Owner = nullptr; Controller = nullptr; PlayerState = nullptr;"},
    {"APawn", "virtual void OnRep_PlayerState()", "Runs on a client once the pawn's PlayerState is there.",
     "if (PlayerState) PlayerState->PawnPrivate = this;"},
    {"APawn", "virtual void OnRep_Controller()",
     "Runs on the owning client once the pawn's controller is there.", ""},
    {"APawn", "AController* GetController() const", "Null on a client for every pawn but its own.",
     "return Controller;"},
    {"APawn", "T* GetController() const", "", "return Cast<T>(Controller);"},
    {"APawn", "APlayerState* GetPlayerState() const", "Null on a client until it has arrived.",
     "return PlayerState;"},
    {"APawn", "T* GetPlayerState() const", "", "return Cast<T>(PlayerState);"},
    {"APawn", "bool IsLocallyControlled() const",
     "True on the machine of the player who controls it, once its controller is there.",
     "return Controller && Controller->IsLocalController();"},
    {"APawn", "bool IsPlayerControlled() const", "", "return PlayerState != nullptr;"},
    {"APawn", "FRotator GetControlRotation() const", "", "return GetActorRotation();"},
    {"ACharacter", "UCharacterMovementComponent* GetCharacterMovement() const",
     "Its MaxWalkSpeed, 500 here, is how fast the player walks. It does not replicate.",
     "return CharacterMovement;"},
    {"ACharacter", "USceneComponent* GetMesh() const", "", "return RootComponent;"},
    {"AController", "void Possess(APawn* InPawn)",
     "On the server, makes the pawn this player's own. The player goes on steering their first pawn.",
     "if (!HasAuthority() || !InPawn) return; if (Pawn && Pawn != InPawn) Pawn->UnPossessed(); "
     "OnPossess(InPawn);",
     "A"},
    {"AController", "virtual void OnPossess(APawn* InPawn)", "Runs on the server only.",
     "Pawn = InPawn; InPawn->PossessedBy(this);"},
    {"AController", "virtual void OnRep_PlayerState()", "Runs on its client once the PlayerState is there.",
     ""},
    {"AController", "virtual void OnRep_Pawn()", "Runs on its client once the pawn is there.", ""},
    {"AController", "void InitPlayerState(APlayerState* State, int32 Number)", "",
     "PlayerState = State; State->Owner = this; State->PlayerId = Number; State->PlayerNamePrivate = "
     "FString::Printf(TEXT(\"Player %d\"), Number);",
     ""},
    {"AController", "APawn* GetPawn() const", "Its pawn.", "return Pawn;"},
    {"AController", "T* GetPawn() const", "", "return Cast<T>(Pawn);"},
    {"AController", "ACharacter* GetCharacter() const", "", "return Cast<ACharacter>(Pawn);"},
    {"AController", "T* GetPlayerState() const", "Its PlayerState, as that class.",
     "return Cast<T>(PlayerState);"},
    {"AController", "bool IsLocalController() const", "True on its own player's machine.",
     is_local_controller},
    {"AController", "bool IsLocalPlayerController() const", "", "return IsLocalController();"},
    {"APlayerState", "virtual void OnRep_Score()", "", ""},
    {"APlayerState", "virtual void OnRep_PlayerName()", "", ""},
    {"APlayerState", "float GetScore() const", "The score, which replicates.", "return Score;"},
    {"APlayerState", "void SetScore(float NewScore)", "", "Score = NewScore;"},
    {"APlayerState", "int32 GetPlayerId() const", "Here it is the client's number.", "return PlayerId;", "A"},
    {"APlayerState", "FString GetPlayerName() const", "\"Player 1\", unless it has been set.",
     "return PlayerNamePrivate;", "A"},
    {"APlayerState", "void SetPlayerName(FString Name)", "", "PlayerNamePrivate = Name;"},
    {"APlayerState", "APawn* GetPawn() const", "Its player's pawn, where this machine has that.",
     "return IsValid(PawnPrivate) ? PawnPrivate : nullptr;"},
    {"APlayerState", "T* GetPawn() const", "", "return Cast<T>(GetPawn());"},
    {"APlayerState", "APlayerController* GetPlayerController() const", "",
     "return Cast<APlayerController>(Owner);"},
    {"AGameStateBase", "double GetServerWorldTimeSeconds() const",
     "The server's clock as it last arrived, so a client's is behind by the one-way delay.",
     "return GetWorld()->GetTimeSeconds() + ServerWorldTimeSecondsDelta;", "R"},
    {"AGameStateBase", "void UpdateServerTimeSeconds()", "",
     "ReplicatedWorldTimeSeconds = GetWorld()->GetTimeSeconds();", ""},
    {"AGameStateBase", "virtual void OnRep_ReplicatedWorldTimeSeconds()", "",
     "ServerWorldTimeSecondsDelta = ReplicatedWorldTimeSeconds - GetWorld()->GetTimeSeconds();"},
    {"AGameStateBase", "virtual void AddPlayerState(APlayerState* PlayerState)",
     "Runs on each machine as a PlayerState gets there, and adds it to PlayerArray.",
     "PlayerArray.AddUnique(PlayerState);"},
    {"AGameStateBase", "virtual void RemovePlayerState(APlayerState* PlayerState)", "",
     "PlayerArray.Remove(PlayerState);"},
    {"AGameModeBase", "virtual void PostLogin(APlayerController* NewPlayer)",
     "Runs on the server once a player has joined and has a pawn.", ""},
    {"AGameModeBase", "virtual void Logout(AController* Exiting)", "Runs on the server as a player leaves.",
     ""},
    {"AGameModeBase", "T* GetGameState() const", "", "return Cast<T>(GameState);"},
    {"AGameModeBase", "int32 GetNumPlayers()", "", "return GameState->PlayerArray.Num();"},
    {"", "void MarkPropertyDirty(UObject* Object, FName Name, FWord Value)", "",
     [](Invocation& call) {
         if (const Handle object = call.run.heap.as(*call.at(0), call.run.program.records.front());
             object != 0)
             call.engine.mark_dirty(object, call.text(1));
     },
     ""},
    {"FFastArraySerializer", "void MarkItemDirty(FFastArraySerializerItem& Item)",
     "Has an item that was added or changed sent.",
     "if (Item.ReplicationID == -1) Item.ReplicationID = ++IDCounter; ++Item.ReplicationKey; "
     "MarkArrayDirty();",
     "R"},
    {"FFastArraySerializer", "void MarkArrayDirty()", "Has a removal sent.", "++ArrayReplicationKey;", "R"},
    {"FGameplayAttributeData", "FGameplayAttributeData::FGameplayAttributeData(float Value)", "",
     "BaseValue = Value; CurrentValue = Value;"},
    {"FGameplayAttributeData", "float GetCurrentValue() const", "", "return CurrentValue;"},
    {"FGameplayAttributeData", "float GetBaseValue() const", "", "return BaseValue;"},
    {"FGameplayAttributeData", "void SetCurrentValue(float Value)", "", "CurrentValue = Value;"},
    {"FGameplayAttributeData", "void SetBaseValue(float Value)", "", "BaseValue = Value;"},
});

}  // namespace

std::span<const EngineFunction> framework_functions() {
    return framework_rows;
}

}  // namespace replab::code
