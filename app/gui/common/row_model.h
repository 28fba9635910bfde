#pragma once

#include <QtQml/qqmlregistration.h>

#include <QAbstractListModel>
#include <QMetaProperty>
#include <vector>

#include "sim/base/ids.h"

namespace replab {

class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A model in C++ owns it")
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

signals:
    void countChanged();
};

// A list of gadgets, with a role for each of the gadget's properties.
template <class Row>
class Rows : public RowModel {
public:
    // Rows that stay are updated in place, so a slider survives being dragged.
    void assign(std::vector<Row> rows) {
        const int before = size_of(rows_);
        const int after = size_of(rows);
        if (after < before) {
            beginRemoveRows({}, after, before - 1);
            rows_.resize(after);
            endRemoveRows();
        }
        for (int row = 0; row < size_of(rows_); ++row) {
            if (rows_[row] == rows[row]) continue;
            rows_[row] = rows[row];
            emit dataChanged(index(row), index(row));
        }
        if (after > before) {
            beginInsertRows({}, before, after - 1);
            rows_ = std::move(rows);
            endInsertRows();
        }
        if (after != before) emit countChanged();
    }

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return size_of(rows_); }

    [[nodiscard]] QVariant data(const QModelIndex& at, int role) const override {
        if (!at.isValid() || role < Qt::UserRole) return {};
        return Row::staticMetaObject.property(role - Qt::UserRole).readOnGadget(&rows_[at.row()]);
    }

    [[nodiscard]] QHash<int, QByteArray> roleNames() const override {
        QHash<int, QByteArray> names;
        for (int place = 0; place < Row::staticMetaObject.propertyCount(); ++place) {
            names[Qt::UserRole + place] = Row::staticMetaObject.property(place).name();
        }
        return names;
    }

private:
    std::vector<Row> rows_;
};

}  // namespace replab
