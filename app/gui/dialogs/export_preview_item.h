#pragma once

#include <QQuickPaintedItem>

#include "app/gui/dialogs/exporter.h"

namespace replab {

// The page that the export dialog would write, scaled to fit.
class ExportPreviewItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(replab::Exporter* exporter MEMBER exporter_ WRITE setExporter NOTIFY exporterChanged)

public:
    void setExporter(Exporter* exporter);
    void paint(QPainter* painter) override;

signals:
    void exporterChanged();

private:
    Exporter* exporter_ = nullptr;
};

}  // namespace replab
