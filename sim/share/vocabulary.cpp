#include "sim/share/vocabulary.h"

#include <algorithm>
#include <array>

#include "sim/base/text.h"

namespace replab::share {
namespace {

struct Entry {
    std::string_view name;
    std::string_view words;
};

// clang-format off
constexpr std::string_view usual = "players net.latency net.loss rpc.Multicast_Fire.reliable";

constexpr std::string_view common =
    "solved duration arena.size arena.cover bots.move bots.aim_error weapon.kind weapon.fire_rate "
    "weapon.windup weapon.prediction weapon.ability weapon.flash weapon.muzzle_check "
    "weapon.muzzle_tolerance weapon.rewind weapon.cooldown weapon.cooldown_timer "
    "weapon.cooldown_slack aoe.interval aoe.targets aoe.effects aoe.repeats aoe.one_effect cues.scope "
    "cues.reject_distance stamina.interval stamina.cost movement.sprint movement.tolerance "
    "movement.smoothing movement.interpolation_delay net.jitter net.loss_burst net.duplication "
    "net.reordering net.bandwidth net.queue net.down.delay net.down.loss net.down.jitter "
    "net.down.loss_burst net.down.duplication net.down.reordering net.down.bandwidth net.down.queue "
    "net.up.delay net.up.loss net.up.jitter net.up.loss_burst net.up.duplication net.up.reordering "
    "net.up.bandwidth net.up.queue engine.rules engine.tick_rate engine.client_fps engine.net_speed "
    "engine.partial_reliable_threshold engine.push_model engine.delay_unmapped_rpcs engine.timeout "
    "engine.listen_server engine.reliable_scope engine.reliable_buffer engine.merge_bunches "
    "engine.max_rpc_per_net_update engine.multicast_to engine.vector_format engine.auto_register "
    "cues.flush rpc.Server_Fire.reliable rpc.Server_Fire.vector rpc.Server_Fire.validate "
    "rpc.Multicast_Fire.vector rpc.Multicast_SpawnImpactFX.reliable "
    "rpc.Multicast_SpawnImpactFX.vector rpc.Client_PlayHitConfirm.reliable "
    "rpc.Client_PlayHitConfirm.vector rpc.Multicast_CastAoE.reliable rpc.Multicast_CastAoE.vector "
    "rpc.Multicast_GameplayCue.reliable rpc.Multicast_GameplayCue.vector rpc.ServerMove.reliable "
    "rpc.ServerMove.vector rpc.ServerMoveOld.reliable rpc.ServerMoveOld.vector "
    "rpc.ClientAckGoodMove.reliable rpc.ClientAdjustPosition.reliable rpc.ClientAdjustPosition.vector "
    "rpc.Server_SetSprinting.reliable rpc.Client_ConfirmFire.reliable "
    "rpc.ServerTryActivateAbility.reliable rpc.ServerSetReplicatedTargetData.reliable "
    "rpc.ServerSetReplicatedTargetData.vector rpc.ServerEndAbility.reliable "
    "rpc.ServerAbilityRPCBatch.reliable rpc.ServerAbilityRPCBatch.vector "
    "rpc.Server_SpendStamina.reliable rpc.ClientActivateAbilityFailed.reliable "
    "property.ReplicatedMovement.notify property.ReplicatedMovement.condition property.Health.notify "
    "property.Health.condition property.Ammo.notify property.Ammo.condition "
    "property.bIsSprinting.notify property.bIsSprinting.condition property.Stamina.notify "
    "property.Stamina.condition property.PredictionKey.notify property.PredictionKey.condition "
    "property.BurstCounter.notify property.BurstCounter.condition property.RocketMovement.notify "
    "property.RocketMovement.condition property.RocketShot.notify property.RocketShot.condition "
    "effects.replication attribute.Health.rep_notify attribute.Stamina.rep_notify "
    "actor.Character.always_relevant actor.Character.cull_distance "
    "actor.Character.net_update_frequency actor.Character.net_priority actor.Rocket.always_relevant "
    "actor.Rocket.cull_distance actor.Rocket.net_update_frequency actor.Rocket.net_priority";

constexpr std::string_view of_a_client =
    "join_at fires cheat net.latency net.loss net.jitter net.loss_burst net.duplication "
    "net.reordering net.bandwidth net.queue net.down.delay net.down.loss net.down.jitter "
    "net.down.loss_burst net.down.duplication net.down.reordering net.down.bandwidth net.down.queue "
    "net.up.delay net.up.loss net.up.jitter net.up.loss_burst net.up.duplication net.up.reordering "
    "net.up.bandwidth net.up.queue";

constexpr auto keys = std::to_array<Entry>({
    {"attribute", "rep_notify"},
    {"rpc",
     "reliable validate kind bytes vector"},
    {"property",
     "notify condition replicated type blueprint component"},
    {"actor",
     "always_relevant cull_distance net_update_frequency net_priority count spread placed owner "
     "dormancy replicates"},
    {"rule",
     "enabled every from count times pacing per_frame at after pick scope length"},
    {"event",
     "enabled at every outage spike hitch"},
});

constexpr auto lessons = std::to_array<Entry>({
    {"first-shot",
     "rpc.OpenDoor property.IsOpen actor.Door rule.shoot rule.press event.lose_flash "
     "event.lose_health event.lose_press"},
    {"who-runs-this",
     "rpc.ServerAddGold property.Coin.ReplicatedMovement property.bThere "
     "property.Missile.ReplicatedMovement property.Mine.ReplicatedMovement property.Timer "
     "property.Gem.ReplicatedMovement property.Wounds property.Banner property.Gold actor.Coin "
     "actor.Missile actor.Mine actor.Gem actor.Controller actor.PlayerState actor.GameState "
     "actor.GameMode rule.fire rule.hurt event.walk rpc.LaunchRocket"},
    {"reliable-overflow",
     "rpc.Multicast_CountShot rpc.Server_SetAim rpc.Server_Reload property.ShotCount actor.GameState "
     "rule.tally rule.scoreboard rule.hear rule.aim rule.reload event.blackout event.hiccup"},
    {"what-must-arrive",
     "rpc.Client_GiveAmmo rpc.Client_TakeDamage rpc.Multicast_Footstep rpc.Multicast_Died "
     "rpc.Multicast_FlagTaken rpc.Multicast_RoundEnd rpc.Multicast_Alarm rpc.Multicast_Creak "
     "rpc.Multicast_Explode rpc.Client_Toast property.Shots property.Clips property.Wounds "
     "property.Kills property.Flags property.Round property.GateLevel property.IsLit property.Keys "
     "actor.GameState actor.Gate actor.Alarm rule.alarm rule.vault event.dropouts"},
    {"late-joiner",
     "rpc.Multicast_OpenChest rpc.Multicast_Capture property.IsOpen property.Height property.Captures "
     "actor.Chest actor.Flag rule.capture rule.copy rule.step_up rule.step_on_call event.blackout"},
    {"who-lives-where",
     "property.Wins property.ShownScore property.Team property.Hand property.Round property.Goals "
     "actor.Controller actor.PlayerState actor.GameState actor.GameMode rule.goals rule.hud "
     "rule.server_hud rule.half_time rule.switch rule.deal rule.duels"},
    {"not-here-yet",
     "rpc.ClientTrack property.Gold property.Chest.ReplicatedMovement property.GoldAtStart "
     "property.Sword.ReplicatedMovement property.bExploded property.Barrel.ReplicatedMovement "
     "property.Flames.ReplicatedMovement property.Beacon.ReplicatedMovement property.Weapon "
     "property.InHand property.Timer property.NameOnHud property.Objective actor.Chest actor.Sword "
     "actor.Barrel actor.Flames actor.Beacon actor.Controller actor.PlayerState actor.GameState "
     "actor.GameMode rule.watch_hand rule.name_at_the_end rule.chest rule.shoot "
     "rule.barrel_at_the_end rule.quest"},
    {"torn-struct",
     "property.Winner property.Loser property.Herald.ReplicatedMovement property.Headline "
     "property.Loadout actor.Herald actor.Controller actor.PlayerState actor.GameState actor.GameMode "
     "rule.shoot rule.empty rule.draw rule.watch_loadout rule.loadout_at_the_end rule.duel_1 "
     "rule.duel_2 rule.duel_3 rule.watch_headline rule.headline_at_the_end event.one_loss"},
    {"inventory",
     "property.Items property.Bag.ReplicatedMovement property.Contents property.Gold "
     "property.FastBag.ReplicatedMovement actor.Bag actor.FastBag actor.Controller actor.PlayerState "
     "actor.GameState actor.GameMode rule.take_last rule.take_first rule.sword_at_the_end rule.drink "
     "rule.potions_at_the_end rule.earn rule.sell rule.bag_at_the_end"},
    {"cue-batching",
     "actor.Brazier actor.Barrel rule.burn rule.explode"},
    {"cue-reliability",
     "rpc.Multicast_RaiseGate property.GateLevel property.IsLit property.Shield property.Alarming "
     "actor.Gate actor.Alarm rule.steps rule.impacts rule.poison rule.shield rule.rise "
     "rule.cue_raises rule.by_rpc rule.rpc_raises rule.one_shots rule.lasting event.lose_add "
     "event.dropouts"},
    {"rep-notify", ""},
    {"ping-tax", ""},
    {"ghost-projectile",
     "rpc.Server_Stomp rpc.Client_Confirm rpc.PlayWave property.Waves property.Stomps rule.stomp "
     "rule.at_click rule.at_confirm rule.on_rep"},
    {"rubber-banding", ""},
    {"smooth-or-fresh", ""},
    {"i-hit-him",
     "rule.heavy_gun event.take_cover event.peek"},
    {"what-time-is-it",
     "rpc.ClientReportTime rpc.ServerRequestTime property.StartTime property.Gate.ReplicatedMovement "
     "property.SecondsLeft property.bOpen property.Offset property.Timer actor.Gate actor.Controller "
     "actor.PlayerState actor.GameState actor.GameMode"},
    {"trust-nothing",
     "rpc.Server_Loot rpc.Server_Buy property.Gems actor.Chest rule.first_in rule.second_in "
     "rule.swindle rule.loot_a rule.loot_b"},
    {"net-quantize",
     "property.Location property.Aim property.Laser actor.Beacon actor.Turret rule.place rule.aim "
     "rule.point"},
    {"find-the-hog",
     "rpc.Multicast_DebugState property.Guard.ReplicatedMovement property.IsThere property.Glow "
     "property.Sway property.Smoke actor.Guard actor.Coin actor.Torch rule.debug rule.flicker "
     "rule.collect"},
    {"bulk-send",
     "rpc.Client_Chunk rpc.Server_Chunk actor.SaveSync rule.send rule.upload event.blackout"},
    {"saturation",
     "property.Zombie.ReplicatedMovement property.AimPoint property.Capture property.Fuel "
     "property.Loot actor.Flag actor.Generator actor.Crate actor.Zombie rule.capture rule.burn "
     "rule.report rule.loot event.cull"},
    {"missing-sparks",
     "rpc.Multicast_Spark rpc.Multicast_Shower rpc.Multicast_Dust rpc.Multicast_Chip property.Sparks "
     "property.Played actor.Anvil actor.Grinder actor.Drill rule.strike rule.together rule.grind "
     "rule.drill event.mishap"},
    {"out-of-order",
     "rpc.Multicast_PullLever rpc.Multicast_OpenDoor rpc.Multicast_ShutDoor rpc.Multicast_Goal "
     "property.IsOpen property.Score property.Shown property.Gold property.Changes property.Team "
     "property.ShownTeam property.HasKey property.Power property.IsUp actor.Door actor.Lever "
     "actor.GameState actor.Scoreboard actor.Vault actor.Ledger actor.Squad actor.Banner "
     "actor.Keycard actor.Generator actor.Gate rule.open_by_lever rule.open_by_door rule.shut "
     "rule.pulled rule.closed rule.opened rule.score rule.show_on_call rule.show_on_rep rule.earn "
     "rule.spend rule.earn_again rule.count rule.pick_team rule.begin_play rule.wait rule.team_on_rep "
     "rule.find_key rule.power_up rule.on_power rule.on_key event.lose_open event.lose_score "
     "event.lose_team event.lose_key"},
    {"out-of-sight",
     "rpc.Multicast_OpenChest property.IsOpen property.IsLit actor.Chest actor.Lighthouse "
     "rule.announce rule.hear rule.flush rule.open rule.wake rule.light event.approach event.leave "
     "event.come_back"},
    {"works-for-the-host",
     "rpc.Server_AddReady rpc.Server_ImReady rpc.Server_Buy rpc.Client_ShopReceipt rpc.Client_Receipt "
     "property.Power property.IsLit property.Ready property.IsOpen property.Receipts actor.Generator "
     "actor.Lamp actor.Lobby actor.Gate actor.Shop rule.power rule.light rule.light_on_server "
     "rule.ask_lobby rule.ask_pawn rule.count rule.forward rule.gate rule.buy rule.via_shop "
     "rule.via_pawn"},
    {"sandbox", ""},
    {"your-game",
     "property.Character.Health property.AI.ReplicatedMovement property.Health property.bThere "
     "attribute.Character.Health actor.AI actor.Pickup"},
    {"ticket-01",
     "rpc.MulticastOpen property.Chest.ReplicatedMovement property.bLidUp actor.Chest "
     "actor.Controller actor.PlayerState actor.GameState actor.GameMode rule.open"},
    {"ticket-02",
     "property.bRaised property.Alarm.ReplicatedMovement property.bLampLit actor.Alarm "
     "actor.Controller actor.PlayerState actor.GameState actor.GameMode rule.spot rule.give_up "
     "rule.spot_again"},
    {"ticket-03",
     "rpc.ServerPull property.Notches property.Gate.ReplicatedMovement property.Reach "
     "property.NearbyLever actor.Gate actor.Controller actor.PlayerState actor.GameState "
     "actor.GameMode rule.first rule.second rule.third"},
    {"ticket-04",
     "rpc.ServerBuySword property.Gold property.bHasSword property.InHand property.Price actor.Smith "
     "actor.Controller actor.PlayerState actor.GameState actor.GameMode rule.buy rule.poor rule.quest"},
    {"ticket-05",
     "rpc.ServerAim rpc.ServerReload property.Pitch property.Shells "
     "property.Cannon.ReplicatedMovement actor.Cannon actor.Controller actor.PlayerState "
     "actor.GameState actor.GameMode rule.aim rule.reload rule.shoot rule.watch_aim event.dropout"},
    {"ticket-06",
     "rpc.MulticastWind property.bOpen property.Gate.ReplicatedMovement actor.Gate actor.Controller "
     "actor.PlayerState actor.GameState actor.GameMode rule.first rule.second rule.third"},
    {"ticket-07",
     "property.Price property.Board.ReplicatedMovement property.Painted actor.Board actor.Controller "
     "actor.PlayerState actor.GameState actor.GameMode rule.rise rule.fall"},
    {"ticket-08",
     "property.Kills property.Tally.ReplicatedMovement property.Chalked actor.Tally actor.Controller "
     "actor.PlayerState actor.GameState actor.GameMode rule.stray rule.pack rule.leader"},
    {"ticket-09",
     "property.WaveOnHud property.Wave actor.Gatehouse actor.Controller actor.PlayerState "
     "actor.GameState actor.GameMode rule.first rule.second rule.glance event.bad_start event.tunnel"},
    {"ticket-10",
     "property.Prize property.Crate.ReplicatedMovement property.Announced actor.Crate "
     "actor.Controller actor.PlayerState actor.GameState actor.GameMode rule.big_prize "
     "rule.small_prize rule.sweep_up"},
    {"ticket-11",
     "rpc.Character.MulticastDress rpc.Character.MulticastEquip rpc.Knight.MulticastDress "
     "rpc.Knight.MulticastEquip property.Character.Weapon property.Character.Purse "
     "property.Character.Tabard property.Team property.Knight.Weapon property.Knight.Purse "
     "property.Knight.ReplicatedMovement property.Knight.Tabard actor.Controller actor.PlayerState "
     "actor.GameState actor.GameMode actor.Knight rule.side rule.sword rule.pay rule.turn_coat "
     "rule.bow rule.look"},
    {"ticket-12",
     "rpc.ClientReveal property.Loot property.Banner property.LidTimer property.BannerTimer "
     "property.bOpen actor.Chest actor.Controller actor.PlayerState actor.GameState actor.GameMode "
     "rule.open rule.open_another event.lose_loot event.tunnel"},
    {"ticket-13",
     "rpc.MulticastLightFuse property.Bomb.ReplicatedMovement property.BlastTime property.SecondsLeft "
     "actor.Bomb actor.Controller actor.PlayerState actor.GameState actor.GameMode rule.plant "
     "rule.shorten"},
    {"ticket-14",
     "rpc.MulticastRocket rpc.ServerFire property.Tracer.ReplicatedMovement property.Salvos "
     "actor.Tracer actor.Controller actor.PlayerState actor.GameState actor.GameMode rule.fire "
     "rule.fire_back"},
    {"ticket-15",
     "property.Totem.ReplicatedMovement property.ChilledSpeed property.Area actor.Totem "
     "actor.Controller actor.PlayerState actor.GameState actor.GameMode"},
    {"ticket-16",
     "rpc.ServerAim property.Pitch property.Turret.ReplicatedMovement property.bMannedHere "
     "actor.Turret actor.Controller actor.PlayerState actor.GameState actor.GameMode rule.sweep "
     "rule.hold rule.watch_sweep rule.too_far rule.flick"},
    {"ticket-17",
     "property.NetLocation property.NetRotation property.Drone.ReplicatedMovement actor.Drone "
     "actor.Controller actor.PlayerState actor.GameState actor.GameMode rule.circle rule.watch_circle "
     "rule.patrol rule.watch_patrol rule.watch_end"},
    {"ticket-18",
     "property.Lines property.Score property.Feed.ReplicatedMovement actor.Feed actor.Controller "
     "actor.PlayerState actor.GameState actor.GameMode rule.kills rule.own_goal rule.one_more"},
    {"ticket-19",
     "rpc.ServerBuy property.Gold property.Gems property.Price actor.Shop actor.Controller "
     "actor.PlayerState actor.GameState actor.GameMode rule.buy rule.sale_ends rule.buy_twice "
     "rule.new_sale rule.old_price rule.own_price rule.refund rule.on_credit"},
    {"ticket-20",
     "rpc.Character.ServerClaim rpc.MulticastWon rpc.Hero.ServerClaim property.Holder "
     "property.Flag.ReplicatedMovement property.Cloth property.Character.Colour property.Team "
     "property.Banner property.Leader property.HoldTimer property.Hero.ReplicatedMovement "
     "property.Hero.Colour actor.Flag actor.Controller actor.PlayerState actor.GameState "
     "actor.GameMode actor.Hero rule.claim rule.steal"},
});
// clang-format on

Names words_under(std::span<const Entry> entries, std::string_view name) {
    const auto entry = std::ranges::find(entries, name, &Entry::name);
    return entry == entries.end() || entry->words.empty() ? Names{} : split_at(entry->words, ' ');
}

}  // namespace

Names lesson_ids() {
    Names ids(lessons.size());
    std::ranges::transform(lessons, ids.begin(), &Entry::name);
    return ids;
}

Names declarations_of(std::string_view lesson) {
    return words_under(lessons, lesson);
}

Names keys_of(std::string_view declaration) {
    return words_under(keys, declaration.substr(0, declaration.find('.')));
}

Names usual_paths() {
    return split_at(usual, ' ');
}

Names common_paths() {
    return split_at(common, ' ');
}

Names client_paths() {
    return split_at(of_a_client, ' ');
}

}  // namespace replab::share
