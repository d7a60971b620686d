#pragma once

#include "ui/figures/figure.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace hazemap {

/// Asks for a figure's format, size and file, over a preview. It writes nothing itself.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    /// `suggestedPath` has no extension.
    ExportDialog(FigurePointer figure, const QString& suggestedPath, QWidget* parent = nullptr);

    /// With the chosen format's extension.
    QString path() const;
    QSize imageSize() const { return {width_->value(), height_->value()}; }

    void accept() override;

private:
    QLayout* makeForm();
    void browse();
    void followPath();
    void showPreview();

    FigurePointer figure_;
    QLabel* preview_ = new QLabel;
    QComboBox* format_ = new QComboBox;
    QSpinBox* width_ = new QSpinBox;
    QSpinBox* height_ = new QSpinBox;
    QLineEdit* path_ = new QLineEdit;
};

} // namespace hazemap
