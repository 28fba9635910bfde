#pragma once

#include <QObject>
#include <QStringList>
#include <functional>
#include <string_view>

#include "sim/base/ids.h"
#include "sim/base/text.h"

namespace replab {

inline QString qt_text(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

template <class Range, class Projection = std::identity>
QStringList texts_of(const Range& range, Projection text = {}) {
    QStringList texts;
    for (const auto& element : range) texts.append(qt_text(std::invoke(text, element)));
    return texts;
}

// "0.05 cm", "18.2 m"
inline QString length_text(double centimetres) {
    if (centimetres >= 100'000) return qt_text(number_text(centimetres / 100'000, 1) + " km");
    return qt_text(centimetres >= 100 ? number_text(centimetres / 100, 1) + " m"
                                      : number_text(centimetres, centimetres < 0.001 ? 5 : 3) + " cm");
}

// "Client 1"
inline QString client_name(ClientId client) {
    return QObject::tr("Client %1").arg(client_number(client));
}

inline QStringList client_names(int count) {
    QStringList names;
    for (ClientId client = 0; client < count; ++client) names.append(client_name(client));
    return names;
}

}  // namespace replab
