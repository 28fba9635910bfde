#pragma once

#include "app/gui/common/painted_view.h"
#include "app/gui/editor/blueprint_editor.h"

namespace replab {

// The graph of the Blueprint tab, and what the mouse does to it.
class GraphItem : public replab::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(replab::BlueprintEditor* editor MEMBER editor_ WRITE setEditor NOTIFY lookChanged)

public:
    GraphItem();

    void setEditor(BlueprintEditor* editor);
    void paint(QPainter* painter) override;
    [[nodiscard]] QPointF place_of(code::PinPlace place) const;
    // As much of it as can still be read.
    Q_INVOKABLE void fit();

signals:
    void paletteWanted(QPointF place);
    void valueWanted(QRectF box, const QString& text);

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] const code::Graph& graph() const { return editor_->graph(); }
    [[nodiscard]] QTransform lens() const;
    [[nodiscard]] int node_at(QPointF point) const;
    [[nodiscard]] code::PinPlace pin_at(QPointF point) const;
    [[nodiscard]] code::PinPlace nearest_input(QPointF point) const;
    void click(QPointF point);

    BlueprintEditor* editor_ = nullptr;
    QPointF origin_;
    double zoom_ = 1;
    bool is_fitted_ = true;  // until it is moved by hand
    code::PinPlace dragged_;
    QPointF pressed_;
    QPointF pointer_;
};

}  // namespace replab
