#include "sim/runtime/library/engine_library.h"

namespace replab::code {

// The order of UObject and AActor, and of AActor's and the fast array's first members, is relied on in
// engine.h.
constexpr std::string_view engine_classes_text = R"code(
#define WITH_SERVER_CODE 1
#define WITH_PUSH_MODEL 1
#define ENGINE_MAJOR_VERSION 5
#define ENGINE_MINOR_VERSION 5
#define NULL nullptr
#define OUT
#define GEngine GetEngine()
#define LOCTEXT(Key, Text) FText(Text)
#define INVTEXT(Text) FText(Text)
#define ensureAlways(Condition) ensure(Condition)
#define ensureAlwaysMsgf(...) ensureMsgf(__VA_ARGS__)
#define verify(Condition) check(Condition)
#define checkSlow(Condition) check(Condition)
#define checkNoEntry() check(false)
#define GET_MEMBER_NAME_CHECKED(Class, Name) FName(#Name)
#define MARK_PROPERTY_DIRTY_FROM_NAME(Class, Name, Object) MarkPropertyDirty(Object, #Name, (Object)->Name)
#define COMPARE_ASSIGN_AND_MARK_PROPERTY_DIRTY(Class, Name, Value, Object) \
    ((Object)->Name != (Value) ? ((Object)->Name = (Value), MarkPropertyDirty(Object, #Name, 0), true) : false)
#define GAMEPLAYATTRIBUTE_REPNOTIFY(Class, Name, ...) Broadcast##Name##Change()
#define GAMEPLAYATTRIBUTE_PROPERTY_GETTER(Class, Name)
#define GAMEPLAYATTRIBUTE_VALUE_GETTER(Name) float Get##Name() const { return Name.GetCurrentValue(); }
#define GAMEPLAYATTRIBUTE_VALUE_SETTER(Name) void Set##Name(float Value) { Name = FGameplayAttributeData(Value); }
#define GAMEPLAYATTRIBUTE_VALUE_INITTER(Name) void Init##Name(float Value) { Name = FGameplayAttributeData(Value); }
#define ATTRIBUTE_ACCESSORS(Class, Name) \
    GAMEPLAYATTRIBUTE_VALUE_GETTER(Name) GAMEPLAYATTRIBUTE_VALUE_SETTER(Name) GAMEPLAYATTRIBUTE_VALUE_INITTER(Name)

enum ENetRole { ROLE_None, ROLE_SimulatedProxy, ROLE_AutonomousProxy, ROLE_Authority };
enum ENetMode { NM_Standalone, NM_DedicatedServer, NM_ListenServer, NM_Client };
enum ENetDormancy { DORM_Never, DORM_Awake, DORM_DormantAll, DORM_DormantPartial, DORM_Initial };
enum EMovementMode { MOVE_None, MOVE_Walking, MOVE_NavWalking, MOVE_Falling, MOVE_Swimming, MOVE_Flying, MOVE_Custom };
enum class EEndPlayReason { Destroyed, LevelTransition, EndPlayInEditor, RemovedFromWorld, Quit };

class UObject {};
class AActor : public UObject {
    bool bReplicates;
    bool bReplicateMovement;
    bool bAlwaysRelevant;
    bool bOnlyRelevantToOwner;
    bool bNetUseOwnerRelevancy;
    ENetDormancy NetDormancy = DORM_Awake;
    float NetCullDistanceSquared = 225000000;
    float NetUpdateFrequency = 100;
    float NetPriority = 1;
    UPROPERTY(ReplicatedUsing = OnRep_Owner) AActor* Owner;
    UPROPERTY(Replicated) AActor* AttachParent;
    FVector RootLocation;
    FRotator RootRotation;
    FVector RootVelocity;
    FTickFunction PrimaryActorTick;
    UPROPERTY(Replicated) APawn* Instigator;
    UPROPERTY(Replicated) bool bHidden;
    bool bTearOff;
    bool bActorEnableCollision = true;
    float InitialLifeSpan;
    USceneComponent* RootComponent;
    TArray<FName> Tags;
};
class UActorComponent : public UObject {
    FTickFunction PrimaryComponentTick;
    FName ComponentName;
    bool bReplicates;
    bool bWantsInitializeComponent;
};
class UAttributeSet : public UActorComponent { UAttributeSet() { bReplicates = true; } };
class USceneComponent : public UActorComponent {};
class UPrimitiveComponent : public USceneComponent {
    FComponentBeginOverlapSignature OnComponentBeginOverlap;
    FComponentEndOverlapSignature OnComponentEndOverlap;
};
class USphereComponent : public UPrimitiveComponent { float SphereRadius = 32; };
class UBoxComponent : public UPrimitiveComponent { FVector BoxExtent = FVector(32); };
class UCharacterMovementComponent : public UActorComponent { float MaxWalkSpeed = 500; };

class APawn : public AActor {
    APawn() { bReplicates = true; NetPriority = 3; PrimaryActorTick.bCanEverTick = true; }
    UPROPERTY(ReplicatedUsing = OnRep_PlayerState) APlayerState* PlayerState;
    UPROPERTY(ReplicatedUsing = OnRep_Controller) AController* Controller;
};
class ACharacter : public APawn {
    ACharacter() {
        CharacterMovement = CreateDefaultSubobject<UCharacterMovementComponent>("CharacterMovement");
        RootComponent = CreateDefaultSubobject<USceneComponent>("Capsule");
    }
    UCharacterMovementComponent* CharacterMovement;
};
class AController : public AActor {
    AController() { bOnlyRelevantToOwner = true; PrimaryActorTick.bCanEverTick = true; }
    UPROPERTY(ReplicatedUsing = OnRep_PlayerState) APlayerState* PlayerState;
    UPROPERTY(ReplicatedUsing = OnRep_Pawn) APawn* Pawn;
};
class APlayerController : public AController { APlayerController() { bReplicates = true; NetPriority = 3; } };
class AInfo : public AActor {};
class APlayerState : public AInfo {
    APlayerState() { bReplicates = true; bAlwaysRelevant = true; NetUpdateFrequency = 1; }
    UPROPERTY(ReplicatedUsing = OnRep_Score) float Score;
    UPROPERTY(Replicated, Condition = COND_InitialOnly) int32 PlayerId;
    UPROPERTY(ReplicatedUsing = OnRep_PlayerName) FString PlayerNamePrivate;
    APawn* PawnPrivate;
};
class AGameStateBase : public AInfo {
    AGameStateBase() { bReplicates = true; bAlwaysRelevant = true; NetUpdateFrequency = 10; }
    UPROPERTY(ReplicatedUsing = OnRep_ReplicatedWorldTimeSeconds) double ReplicatedWorldTimeSeconds;
    double ServerWorldTimeSecondsDelta;
    TArray<APlayerState*> PlayerArray;
};
class AGameState : public AGameStateBase {};
class AGameModeBase : public AInfo { AGameStateBase* GameState; };
class AGameMode : public AGameModeBase {};
class UWorld : public UObject {};
class UEngine : public UObject {};

struct FVector { UPROPERTY() double X; UPROPERTY() double Y; UPROPERTY() double Z; };
struct FVector_NetQuantize : FVector {};
struct FVector_NetQuantize10 : FVector {};
struct FVector_NetQuantize100 : FVector {};
struct FVector_NetQuantizeNormal : FVector {};
struct FRotator { UPROPERTY() double Pitch; UPROPERTY() double Yaw; UPROPERTY() double Roll; };
struct FVector2D { UPROPERTY() double X; UPROPERTY() double Y; };
struct FTransform { UPROPERTY() FRotator Rotation; UPROPERTY() FVector Translation; };
struct FHitResult {
    UPROPERTY() bool bBlockingHit;
    UPROPERTY() FVector_NetQuantize Location;
    UPROPERTY() FVector_NetQuantize ImpactPoint;
    UPROPERTY() FVector_NetQuantizeNormal ImpactNormal;
};
struct FTickFunction { bool bCanEverTick; bool bStartWithTickEnabled = true; float TickInterval; };
struct FActorSpawnParameters { AActor* Owner; APawn* Instigator; };
struct FTimerHandle { int64 Handle; };
struct FTimerManager {};
struct FRandomStream { int32 InitialSeed; int64 Draws; };
struct FDelegateBinding { UObject* Object; int32 Function; };
struct FFastArraySerializer { int32 ArrayReplicationKey; int32 IDCounter; };
struct FFastArraySerializerItem { int32 ReplicationID = -1; int32 ReplicationKey = -1; };
struct FGameplayAttributeData { UPROPERTY() float BaseValue; UPROPERTY() float CurrentValue; };
DECLARE_MULTICAST_DELEGATE(FComponentBeginOverlapSignature, UPrimitiveComponent*, AActor*, UPrimitiveComponent*, int32, bool, FHitResult);
DECLARE_MULTICAST_DELEGATE(FComponentEndOverlapSignature, UPrimitiveComponent*, AActor*, UPrimitiveComponent*, int32);

const int32 INDEX_NONE = -1;
const int32 MAX_int32 = 2147483647;
const uint8 MAX_uint8 = 255;
const float MAX_FLT = 3.402823466e38f, MAX_flt = MAX_FLT, FLT_MAX = MAX_FLT;
const float PI = 3.14159265f, UE_PI = PI;
const float KINDA_SMALL_NUMBER = 1.e-4f, UE_KINDA_SMALL_NUMBER = 1.e-4f, SMALL_NUMBER = 1.e-8f, UE_SMALL_NUMBER = 1.e-8f;
const FName NAME_None;
const FVector FVector::ZeroVector;
const FVector FVector::OneVector = FVector(1);
const FVector FVector::ForwardVector = FVector(1, 0, 0);
const FVector FVector::RightVector = FVector(0, 1, 0);
const FVector FVector::UpVector = FVector(0, 0, 1);
const FVector2D FVector2D::ZeroVector;
const FRotator FRotator::ZeroRotator;
const FTransform FTransform::Identity;
)code";

std::string_view engine_classes() {
    return engine_classes_text;
}

const Library& engine_library() {
    static const Library library{
        engine_classes(), [] {
            std::vector<EngineFunction> rows;
            for (const auto part : {actor_functions, framework_functions, system_functions, math_functions,
                                    vector_functions, array_functions, string_functions})
                rows.insert(rows.end(), part().begin(), part().end());
            return rows;
        }()};
    return library;
}

}  // namespace replab::code
