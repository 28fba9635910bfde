#pragma once

#include <string>
#include <vector>

#include "sim/figures/figure.h"
#include "sim/run/run.h"
#include "sim/scenario/catalog.h"

// The words that say what a figure shows.
namespace replab {

// "Players 16", "Multicast_Fire unreliable"
std::string phrase(const Setting& setting, double value);

// Kicks, a lesson's trouble, and the changes that were made by hand. A slider's drag counts once.
std::vector<Figure::Marker> markers_of(const Run& run, Time from, Time to);

// "Textbook rules · 16 players · 100 ms round trip · 3 % loss"
std::string headline_of(const Scenario& scenario);

// The same, and what differs from `lesson`, without the paths that are `left_out`.
std::string set_up_of(const Scenario& start, const Scenario& lesson, std::span<const std::string> left_out);

// The rule set, the network, what differs from `lesson`, the seed, and that it is simulated.
std::string footer_of(const Run& run, const Scenario& lesson);

// "Textbook rules"

std::string_view label_of(RuleSet rules);

// "UE5 rules, modified" once one of its rows has been changed by name.
std::string rules_label(const EngineSettings& engine);

}  // namespace replab
