<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_trough" tilewidth="52" tileheight="40" tilecount="12" columns="12">
 <properties>
  <property name="foot_x" type="int" value="26" />
  <property name="foot_y" type="int" value="37" />
  <property name="height" type="int" value="37" />
  <property name="shadow" type="int" value="24" />
 </properties>
 <image source="ash_trough.png" width="624" height="40" />
 <tile id="0" type="empty">
  <animation>
   <frame tileid="0" duration="110" />
   <frame tileid="1" duration="110" />
   <frame tileid="2" duration="110" />
   <frame tileid="3" duration="110" />
   <frame tileid="4" duration="110" />
   <frame tileid="5" duration="110" />
  </animation>
 </tile>
 <tile id="6" type="full">
  <animation>
   <frame tileid="6" duration="110" />
   <frame tileid="7" duration="110" />
   <frame tileid="8" duration="110" />
   <frame tileid="9" duration="110" />
   <frame tileid="10" duration="110" />
   <frame tileid="11" duration="110" />
  </animation>
 </tile>
</tileset>
