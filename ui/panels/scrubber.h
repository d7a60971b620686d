#pragma once

#include <QLabel>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

namespace hazemap {

/// A slider with a button that plays it from start to end.
class Scrubber : public QWidget {
    Q_OBJECT
public:
    explicit Scrubber(const QString& name, QWidget* parent = nullptr);

    /// Does not emit `moved`.
    void setPosition(int position, int last, const QString& caption);

Q_SIGNALS:
    void moved(int position);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void setPlaying(bool playing);

    QToolButton* play_ = new QToolButton;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QLabel* caption_;
    QTimer ticks_;
};

} // namespace hazemap
