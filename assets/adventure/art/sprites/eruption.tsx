<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="eruption" tilewidth="132" tileheight="159" tilecount="24" columns="12">
 <properties>
  <property name="foot_x" type="int" value="66" />
  <property name="foot_y" type="int" value="134" />
 </properties>
 <image source="eruption.png" width="1584" height="318" />
 <tile id="0" type="play">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="0" duration="40" />
   <frame tileid="1" duration="40" />
   <frame tileid="2" duration="40" />
   <frame tileid="3" duration="40" />
   <frame tileid="4" duration="40" />
   <frame tileid="5" duration="40" />
   <frame tileid="6" duration="40" />
   <frame tileid="7" duration="40" />
   <frame tileid="8" duration="40" />
   <frame tileid="9" duration="40" />
   <frame tileid="10" duration="40" />
   <frame tileid="11" duration="40" />
   <frame tileid="12" duration="40" />
   <frame tileid="13" duration="40" />
   <frame tileid="14" duration="40" />
   <frame tileid="15" duration="40" />
   <frame tileid="16" duration="40" />
   <frame tileid="17" duration="40" />
   <frame tileid="18" duration="40" />
   <frame tileid="19" duration="40" />
   <frame tileid="20" duration="40" />
   <frame tileid="21" duration="40" />
  </animation>
 </tile>
</tileset>
