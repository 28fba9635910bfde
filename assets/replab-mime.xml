<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-replab-run">
    <comment>RepLab saved run</comment>
    <sub-class-of type="text/plain"/>
    <icon name="replab"/>
    <glob pattern="*.replab"/>
  </mime-type>
</mime-info>
